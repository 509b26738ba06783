#include "client/games/doors/name_tag.hpp"

#include "client/games/doors/palette.hpp"
#include "client/ui/dialog.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade::doors {

ui::Widget name_tag(const Visit& visit, float most_width) {
    const Stage& stage = visit.stage;
    const float size = ui::phone_text(stage.screen(), stage.text_scale(), 22, 18);
    return ui::row(ui::text(stage.player_name(), size).bold().named("player-name"))
        .padding(12, 2)
        .max_width(most_width)
        .max_height(48)
        .on({palette::sun, palette::ink, 3, 24});
}

} // namespace chalkade::doors
