def referee() -> None:
    pass
