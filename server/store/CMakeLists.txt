find_package(SQLite3 REQUIRED)
chalkade_add_library(store PUBLIC core metrics pictures questions wire Threads::Threads
                     PRIVATE secrets SQLite::SQLite3)
