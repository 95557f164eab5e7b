"""SQL is the record: the engine, the migrations, and the rows that every feature relies on."""
