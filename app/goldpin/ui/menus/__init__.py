"""Every command, declared once. Menus, keys and the sheet of keys all come from here."""
