"""Reading studies, tables and manuscripts into claims."""
