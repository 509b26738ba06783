#pragma once

#include "client/games/bloom/editor/controls.hpp"
#include "client/games/bloom/editor/pencil.hpp"

/// What each tab shows beside the board, and the dialogs over it.
namespace chalkade::bloom::editor {

ui::Widget road_panel(Bench& bench, const Pencil& pencil);
ui::Widget land_panel(Bench& bench);
ui::Widget axes_panel(Bench& bench);
ui::Widget towers_panel(Bench& bench);
ui::Widget waves_panel(Bench& bench);
ui::Widget aiming_panel(Bench& bench);
ui::Widget file_panel(Bench& bench);

/// Every kind of Bloomer, to pick one for a group.
ui::Widget kind_choices(Bench& bench, float width);
/// Whether the console will take the level, as far as is known.
ui::Widget readiness(const Bench& bench);
/// The dialog of `Bench::popup`.
ui::Widget popup(Bench& bench);

/// `named("bloom.tower.", TowerKind::drop)`.
template <typename Kind>
std::string named(const Bench& bench, const char* prefix, Kind kind) {
    return bench.tr(prefix + std::string(name_of(kind)));
}

template <typename Kind>
std::string id_for(const char* prefix, Kind kind) {
    return prefix + std::string(name_of(kind));
}

} // namespace chalkade::bloom::editor
