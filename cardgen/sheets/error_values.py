"""What a spreadsheet shows in place of a failed formula, which a CSV file keeps as text."""

import re

_IN_EXCEL = """
    REF! DIV/0! N/A NAME? NULL! NUM! VALUE! SPILL! CALC! ERROR! FIELD! BLOCKED! CONNECT! BUSY!
    UNKNOWN! GETTING_DATA FMT
    NV BEZUG! WERT! ZAHL! ÜBERLAUF! KALK!
    NOM? VALEUR! NOMBRE! NUL! EPARS! PROPAGATION!
    ¡REF! ¡DIV/0! N/D ¿NOMBRE? ¡NULO! ¡NUM! ¡VALOR! ¡DESBORDAMIENTO!
    RIF! NOME? VALORE! NULLO! ESPANSIONE! VALOR! NÚM! NULO! DESPEJAR!
    VERW! DEEL/0! DELING.DOOR.0! N/B NAAM? LEEG! GETAL! WAARDE! OVERLOPEN!
    ADR! DZIEL/0! N/D! NAZWA? ZERO! LICZBA! ARG!
    ODKAZ! DĚLENÍ_NULOU! NENÍ_K_DISPOZICI NÁZEV? ČÍSLO! HODNOTA!
    REFERENS! DIVISION/0! SAKNAS! NAMN? OGILTIGT! VÄRDEFEL! SKÄRNING!
    REFERENCE! I/T NAVN? VÆRDI! VERDI! VIITTAUS! JAKO/0! PUUTTUU! NIMI? LUKU! ARVO!
    HIV! ZÉRÓOSZTÓ! HIÁNYZIK NÉV? SZÁM! ÉRTÉK! BAŞV! SAYI/0! YOK AD? SAYI! DEĞER!
    ССЫЛКА! ДЕЛ/0! Н/Д ИМЯ? ПУСТО! ЧИСЛО! ЗНАЧ! ΑΝΑΦ! ΔΙΑΙΡ./0! Δ/Υ ΟΝΟΜΑ? ΑΡΙΘ! ΤΙΜΗ!
"""
_NAMES = frozenset(f"#{name}" for name in _IN_EXCEL.split())
_IN_LIBREOFFICE = re.compile(r"(Err|Fehler|Erro|Errore|Fout|Błąd|Chyba|Ошибка) ?: ?5[0-9]{2}")


def is_error_value(text: str) -> bool:
    return text in _NAMES or (len(text) < 13 and _IN_LIBREOFFICE.fullmatch(text) is not None)
