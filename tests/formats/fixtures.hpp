#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::test {

/// The bytes of a file in this folder, unpacked if it is kept as `name.gz`. Throws if it is
/// missing.
std::string fixture(const std::string& name);
bool has_fixture(const std::string& name);
/// Every version from 1 that has the fixture which `pattern` names, as "bank/{}.zip" does.
std::vector<std::int64_t> versions_of(std::string_view pattern);

} // namespace chalkade::test
