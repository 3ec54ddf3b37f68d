"""The pack format: its schema and checks, and its conversion to flat tables and to rules text."""
