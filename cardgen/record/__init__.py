"""Where printings are stored: the project's database, and the PDFs' attachments."""
