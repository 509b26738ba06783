find_package(PostgreSQL 14 REQUIRED)
find_package(SQLite3 REQUIRED)
chalkade_add_library(store PUBLIC core metrics pictures questions wire Threads::Threads
                     PRIVATE secrets PostgreSQL::PostgreSQL SQLite::SQLite3)
