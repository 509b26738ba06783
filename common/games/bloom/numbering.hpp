#pragma once

#include "common/games/bloom/scene.hpp"

#include <cstddef>
#include <optional>
#include <vector>

/// How kinds and replies travel as numbers.
namespace chalkade::bloom {

template <typename Enum>
inline constexpr std::nullptr_t last_of = nullptr;

// clang-format off
template <> inline constexpr auto last_of<AimMode> = AimMode::solve;
template <> inline constexpr auto last_of<Ammo> = Ammo::bees;
template <> inline constexpr auto last_of<BloomerKind> = BloomerKind::bloom_heart;
template <> inline constexpr auto last_of<Boost> = Boost::defence;
template <> inline constexpr auto last_of<CardPrompt> = CardPrompt::sentence;
template <> inline constexpr auto last_of<Colour> = Colour::teal;
template <> inline constexpr auto last_of<Defeat> = Defeat::out_of_time;
template <> inline constexpr auto last_of<Doing> = Doing::sunk;
template <> inline constexpr auto last_of<Element> = Element::spark;
template <> inline constexpr auto last_of<EquationDial> = EquationDial::extreme;
template <> inline constexpr auto last_of<Event::Kind> = Event::Kind::combo;
template <> inline constexpr auto last_of<Hat> = Hat::crown;
template <> inline constexpr auto last_of<Land> = Land::crags;
template <> inline constexpr auto last_of<Pace> = Pace::fastest;
template <> inline constexpr auto last_of<Phase> = Phase::lost;
template <> inline constexpr auto last_of<Research> = Research::bigger_garden;
template <> inline constexpr auto last_of<RoadDial> = RoadDial::winding;
template <> inline constexpr auto last_of<RunKind> = RunKind::own_level;
template <> inline constexpr auto last_of<Sharing> = Sharing::whole_class;
template <> inline constexpr auto last_of<Slip> = Slip::x_and_y_swapped;
template <> inline constexpr auto last_of<Strain> = Strain::pollen;
template <> inline constexpr auto last_of<Terrain> = Terrain::mud;
template <> inline constexpr auto last_of<TowerKind> = TowerKind::mist;
// clang-format on

/// A card's position; a and b; a table's ys; x and y. The reply's form is its index in `Reply`.
std::vector<Rational> numbers_in(const Reply& reply);
/// Nothing where the numbers don't suit the form.
std::optional<Reply> reply_of(std::size_t form, const std::vector<Rational>& numbers);

} // namespace chalkade::bloom
