#pragma once

#include <algorithm>

namespace chalkade::bloom {

template <typename Items>
bool holds(const Items& items, const typename Items::value_type& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

} // namespace chalkade::bloom
