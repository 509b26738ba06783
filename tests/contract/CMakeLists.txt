chalkade_add_tests(contract_tests games hotel_shared nlohmann_json::nlohmann_json rig)
