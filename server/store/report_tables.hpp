#pragma once

namespace chalkade::store {

inline constexpr const char* report_tables = R"sql(
)sql";

} // namespace chalkade::store
