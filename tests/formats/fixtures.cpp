#include "tests/formats/fixtures.hpp"

#include "tests/fixtures/games.hpp"
#include "tests/support/process.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <stdexcept>

namespace chalkade::test {
namespace {

std::filesystem::path place_of(const std::string& name) {
    return source_folder() / "tests/formats" / name;
}

} // namespace

std::string fixture(const std::string& name) {
    if (std::filesystem::exists(place_of(name))) {
        return contents_of(place_of(name));
    }
    const Finished unpacked = run({"gzip", "-dc", place_of(name + ".gz")});
    if (unpacked.status != 0) {
        throw std::runtime_error(unpacked.err);
    }
    return unpacked.out;
}

bool has_fixture(const std::string& name) {
    return std::filesystem::exists(place_of(name)) ||
           std::filesystem::exists(place_of(name + ".gz"));
}

std::vector<std::int64_t> versions_of(std::string_view pattern) {
    std::vector<std::int64_t> versions = {1};
    while (has_fixture(fmt::format(fmt::runtime(pattern), versions.back() + 1))) {
        versions.push_back(versions.back() + 1);
    }
    return versions;
}

} // namespace chalkade::test
