#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace chalkade::doors {

/// The numbers are stored and sent: append only.
enum class Item : std::uint8_t {
    none,
    cap,
    bobble_hat,
    party_hat,
    pirate_hat,
    wizard_hat,
    crown,
    satchel,
    ladybird_pack,
    turtle_pack,
    rocket_pack,
};

struct ItemInfo {
    Item item;
    /// Its name in the tuning file and among the sprites.
    std::string_view name;
    bool is_hat;
};

inline constexpr std::array<ItemInfo, 10> all_items{{
    {Item::cap, "cap", true},
    {Item::bobble_hat, "bobble_hat", true},
    {Item::party_hat, "party_hat", true},
    {Item::pirate_hat, "pirate_hat", true},
    {Item::wizard_hat, "wizard_hat", true},
    {Item::crown, "crown", true},
    {Item::satchel, "satchel", false},
    {Item::ladybird_pack, "ladybird_pack", false},
    {Item::turtle_pack, "turtle_pack", false},
    {Item::rocket_pack, "rocket_pack", false},
}};

/// Null for `none`, and for an item of a later release.
constexpr const ItemInfo* find_item(Item item) {
    for (const ItemInfo& info : all_items) {
        if (info.item == item) {
            return &info;
        }
    }
    return nullptr;
}

/// How many children there are to choose from. Changing is free.
inline constexpr std::uint8_t look_count = 6;

struct Outfit {
    std::uint8_t look = 0;
    Item hat = Item::none;
    Item backpack = Item::none;

    bool operator==(const Outfit&) const = default;
};

} // namespace chalkade::doors
