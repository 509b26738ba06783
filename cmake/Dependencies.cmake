# The libraries that several folders use. A folder finds the ones that only it needs.

find_program(FLATC flatc REQUIRED)

if(EMSCRIPTEN)
    # The system's include folder would shadow Emscripten's C library, so the header-only
    # libraries are linked into a private one.
    set(headers "${PROJECT_BINARY_DIR}/system_headers")
    file(MAKE_DIRECTORY "${headers}")
    foreach(library flatbuffers nlohmann fmt spdlog stb)
        file(CREATE_LINK "/usr/include/${library}" "${headers}/${library}" SYMBOLIC)
    endforeach()
    foreach(target flatbuffers::flatbuffers nlohmann_json::nlohmann_json fmt::fmt spdlog::spdlog)
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} SYSTEM INTERFACE "${headers}")
        target_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
    endforeach()
else()
    find_package(FlatBuffers CONFIG REQUIRED)
    find_package(nlohmann_json CONFIG REQUIRED)
    find_package(fmt CONFIG REQUIRED)
    find_package(spdlog CONFIG REQUIRED)
    find_package(Threads REQUIRED)
    find_package(PkgConfig REQUIRED)
endif()
