import openpyxl
import pytest


@pytest.fixture
def saved(tmp_path):
    """Write text, bytes, or a workbook's rows by sheet, and return the path."""

    def save(content):
        path = tmp_path / "deck"
        if isinstance(content, dict):
            book = openpyxl.Workbook()
            for name, rows in content.items():
                sheet = book.create_sheet(name)
                for row in rows:
                    sheet.append(row)
            book.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
