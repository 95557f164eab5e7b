"""The database layer: connections, transactions, migrations, and the tables that all features share."""
