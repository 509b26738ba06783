chalkade_add_tests(store_tests store)
chalkade_repeat_on_postgres(store_tests Postgres store_tests "-Sqlite*:DataFolder.*")
