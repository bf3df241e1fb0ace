"""Alembic's entry point. `sixgrid.store.schema` supplies the connection and its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
