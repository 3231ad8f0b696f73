"""Spreadsheets to rows of cells that remember their position. Start at file.py."""

WORKBOOK_SUFFIXES = (".xlsx", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
# Spreadsheets that cannot be read, with the way out of each.
FOREIGN_SUFFIXES = {
    **dict.fromkeys((".xls", ".xlsb", ".xlsm"), "in Excel, choose Save As and Excel Workbook (.xlsx)"),
    ".fods": "in LibreOffice, choose Save As and ODF Spreadsheet (.ods)",
    ".numbers": "in Numbers, choose Export To and Excel",
    ".gsheet": "in Google Sheets, choose Download and Microsoft Excel (.xlsx)",
}
