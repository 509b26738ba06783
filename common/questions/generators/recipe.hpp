#pragma once

#include "common/questions/generators/slips.hpp"

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace chalkade::generators {

/// One drawn question. A recipe gives the same names whatever it draws.
struct Draw {
    /// What the question states.
    NamedValues given;
    Boards boards;
    /// Steps on the way to the answer, for explanations.
    NamedValues working;
};

using Arguments = std::vector<Number>;

/// The numbers that may follow a generator's name.
struct Takes {
    enum class Among : std::uint8_t { all, fives, powers_of_ten };

    /// Completes "The generator … takes …".
    std::string_view description = "no numbers";
    Number low = 0;
    Number high = 0;
    std::size_t fewest = 1;
    std::size_t most = 1;
    Among among = Among::all;
};

inline constexpr Takes takes_nothing{.fewest = 0, .most = 0};
inline constexpr Takes takes_limit{"one limit, from 5 to 10000", 5, 10'000};
inline constexpr Takes takes_round_limit{"one limit: 100, 1000 or 10000", 100, 10'000, 1, 1,
                                         Takes::Among::powers_of_ten};

/// A generator. Its name and its values' names are in teachers' files, so they never change.
struct Recipe {
    std::string_view name;
    Takes takes;
    /// Can't fail on arguments that `takes` allows.
    Draw (*draw)(const Arguments& arguments, Random& random);
};

std::span<const Recipe> counting_recipes();
std::span<const Recipe> sum_recipes();
std::span<const Recipe> product_recipes();
std::span<const Recipe> measure_recipes();
std::span<const Recipe> figure_recipes();
std::span<const Recipe> line_form_recipes();
std::span<const Recipe> line_fact_recipes();

/// All of the above.
std::vector<Recipe> all_recipes();

} // namespace chalkade::generators
