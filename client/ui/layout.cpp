#include "client/ui/layout.hpp"

#include "client/gfx/fonts.hpp"

#include <span>

namespace chalkade::ui {
namespace {

/// Text shrinks as far as this, whatever its floor, sooner than have a word cut in two or spill
/// out of a box that can't grow.
constexpr float last_resort_size = 16;
constexpr float shrink_step = 0.94F;
constexpr float slack = 0.01F;

using Children = std::span<Widget* const>;

struct Extent {
    float width = 0;
    float height = 0;
    /// The least height that it can do with, by shrinking its text and scrolling.
    float tight = 0;

    void cover(const Extent& other) {
        width = std::max(width, other.width);
        height = std::max(height, other.height);
        tight = std::max(tight, other.tight);
    }
    void put_below(const Extent& other, float gap) {
        width = std::max(width, other.width);
        height += gap + other.height;
        tight += gap + other.tight;
    }
};

Insets insets_of(const Widget& widget) {
    Insets insets = widget.layout.padding;
    insets.bottom += widget.surface ? widget.surface->depth : 0;
    return insets;
}

float bounded_width(const Widget& widget, float width) {
    return std::max(widget.layout.least.x, std::min(width, widget.layout.most.x));
}

float bounded_height(const Widget& widget, float height) {
    return std::max(widget.layout.least.y, std::min(height, widget.layout.most.y));
}

/// A stretched child that has reached its limit sits in the middle.
float offset_by(Align align, float spare) {
    return align == Align::start ? 0 : align == Align::end ? spare : spare / 2;
}

float gaps_between(std::size_t count, float gap) {
    return count > 1 ? static_cast<float>(count - 1) * gap : 0;
}

float sum(const std::vector<float>& values) {
    float total = 0;
    for (const float value : values) {
        total += value;
    }
    return total;
}

/// Takes up to `excess` from the sizes, each in proportion to how far it is above its floor.
void squeeze(std::vector<float>& sizes, const std::vector<float>& floors, float excess) {
    const float give = sum(sizes) - sum(floors);
    if (excess > 0 && give > 0) {
        for (std::size_t at = 0; at < sizes.size(); ++at) {
            sizes[at] -= (sizes[at] - floors[at]) * std::min(1.0F, excess / give);
        }
    }
}

/// Hands out `spare` by share. What a child can't take goes to the others.
void spread(std::vector<float>& sizes, Children children, float Vec2::*axis, float spare) {
    for (std::size_t round = 0; round < sizes.size() && spare > slack; ++round) {
        const auto share = [&](std::size_t at) {
            return sizes[at] < children[at]->layout.most.*axis ? children[at]->layout.grow : 0;
        };
        float shares = 0;
        for (std::size_t at = 0; at < sizes.size(); ++at) {
            shares += share(at);
        }
        const float each = shares > 0 ? spare / shares : 0;
        for (std::size_t at = 0; at < sizes.size(); ++at) {
            const float room = std::max(0.0F, children[at]->layout.most.*axis - sizes[at]);
            const float taken = std::min(each * share(at), room);
            sizes[at] += taken;
            spare -= taken;
        }
    }
}

std::vector<Widget*> in_flow(Widget& parent) {
    std::vector<Widget*> children;
    for (Widget& child : parent.children) {
        if (!child.layout.place && !child.layout.pin) {
            children.push_back(&child);
        }
    }
    return children;
}

class Pass {
public:
    Pass(Fonts& fonts, float text_scale) : fonts_(fonts), text_scale_(text_scale) {}

    void arrange(Widget& widget, Rect rect) {
        widget.rect = rect;
        Rect inner = content_rect(widget);
        if (widget.layout.scrolls) {
            const float needed = measure_content(widget, inner.width).tight;
            widget.content_height = rect.height + std::max(0.0F, needed - inner.height);
            inner.height = std::max(inner.height, needed);
        }
        if (widget.text) {
            widget.text_size = fitted_size(*widget.text, inner.size());
        }
        const std::vector<Widget*> children = in_flow(widget);
        if (widget.layout.flow == Flow::column) {
            arrange_column(widget.layout, children, inner);
        } else if (widget.layout.flow == Flow::row) {
            arrange_rows(widget.layout, children, inner);
        } else {
            for (Widget* child : children) {
                const Vec2 size{bounded_width(*child, inner.width),
                                bounded_height(*child, inner.height)};
                arrange(*child, Rect::around(inner.center(), size));
            }
        }
        arrange_loose(widget, inner);
    }

private:
    Extent text_extent(const Text& text, float size, float width) {
        const Wrapped& wrapped = fonts_.wrap(text.content, text.style.bold, width / size);
        const float height = static_cast<float>(wrapped.lines.size()) * size * Fonts::line_height;
        return {wrapped.width * size, height, height};
    }

    float largest_size(const Text& text, float width) {
        const float wanted = text.style.size * text_scale_;
        const float word = fonts_.wrap(text.content, text.style.bold, unbounded).widest_word;
        if (word * wanted <= width + slack) {
            return wanted;
        }
        return std::max(width / word, std::min(wanted, last_resort_size));
    }

    float smallest_size(const Text& text, float width) {
        const float largest = largest_size(text, width);
        return text.smallest > 0 ? std::min(largest, text.smallest * text_scale_) : largest;
    }

    float fitted_size(const Text& text, Vec2 room) {
        float size = largest_size(text, room.x);
        for (const float floor : {smallest_size(text, room.x), last_resort_size}) {
            while (size > floor && text_extent(text, size, room.x).height > room.y + slack) {
                size = std::max(floor, std::floor(size * shrink_step));
            }
        }
        return size;
    }

    Extent measure(Widget& widget, float room) {
        const Insets insets = insets_of(widget);
        const float sides = insets.left + insets.right;
        const float ends = insets.top + insets.bottom;
        Extent content =
            measure_content(widget, std::max(0.0F, bounded_width(widget, room) - sides));
        if (widget.layout.scrolls) {
            content.tight = std::min(content.tight, theme::touch_target);
        }
        return {bounded_width(widget, content.width + sides),
                bounded_height(widget, content.height + ends),
                bounded_height(widget, content.tight + ends)};
    }

    Extent measure_content(Widget& widget, float width) {
        const Layout& layout = widget.layout;
        const std::vector<Widget*> children = in_flow(widget);
        Extent whole;
        if (layout.flow == Flow::row) {
            const std::vector<Children> lines = lines_of(layout, children, width);
            for (const Children line : lines) {
                whole.put_below(measure_line(layout, line, width),
                                line.data() == children.data() ? 0 : layout.gap);
            }
            whole.tight = lines.size() > 1 ? whole.height : whole.tight;
        } else {
            for (Widget* child : children) {
                if (layout.flow == Flow::column) {
                    whole.put_below(measure(*child, width), child == children[0] ? 0 : layout.gap);
                } else {
                    whole.cover(measure(*child, width));
                }
            }
        }
        if (const std::optional<Text>& text = widget.text) {
            Extent own = text_extent(*text, largest_size(*text, width), width);
            own.tight = text_extent(*text, smallest_size(*text, width), width).height;
            whole.cover(own);
        }
        return whole;
    }

    std::vector<Children> lines_of(const Layout& layout, Children children, float width) {
        std::vector<Children> lines;
        std::size_t first = 0;
        float used = 0;
        for (std::size_t at = 0; layout.wraps && at < children.size(); ++at) {
            const float needed = measure(*children[at], width).width;
            if (at > first && used + needed > width + slack) {
                lines.push_back(children.subspan(first, at - first));
                first = at;
                used = 0;
            }
            used += needed + layout.gap;
        }
        lines.push_back(children.subspan(first));
        return lines;
    }

    /// In a wrapping row, growing children start from their own widths, since those made the lines.
    std::vector<float> line_widths(const Layout& layout, Children line, float width) {
        std::vector<float> widths;
        std::vector<float> floors;
        for (Widget* child : line) {
            const bool by_share = child->layout.grow > 0 && !layout.wraps;
            widths.push_back(by_share ? 0 : measure(*child, width).width);
            floors.push_back(child->layout.least.x);
        }
        const float room = width - gaps_between(line.size(), layout.gap);
        spread(widths, line, &Vec2::x, room - sum(widths));
        for (std::size_t at = 0; at < line.size(); ++at) {
            widths[at] = std::max(widths[at], floors[at]);
        }
        squeeze(widths, floors, sum(widths) - room);
        return widths;
    }

    Extent measure_line(const Layout& layout, Children line, float width) {
        const std::vector<float> widths = line_widths(layout, line, width);
        Extent whole;
        float fixed = gaps_between(line.size(), layout.gap);
        float shares = 0;
        float widest_share = 0;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const Extent child = measure(*line[at], widths[at]);
            whole.cover(child);
            if (const float grow = line[at]->layout.grow; grow > 0 && !layout.wraps) {
                shares += grow;
                widest_share = std::max(widest_share, child.width / grow);
            } else {
                fixed += line[at]->layout.grow > 0 ? child.width : widths[at];
            }
        }
        whole.width = std::min(width, fixed + shares * widest_share);
        return whole;
    }

    void arrange_column(const Layout& layout, Children children, Rect inner) {
        std::vector<float> widths;
        std::vector<float> heights;
        std::vector<float> floors;
        for (Widget* child : children) {
            const Extent extent = measure(*child, inner.width);
            const bool stretches = layout.across == Align::stretch;
            widths.push_back(stretches ? bounded_width(*child, inner.width) : extent.width);
            heights.push_back(extent.height);
            floors.push_back(extent.tight);
        }
        const float room = inner.height - gaps_between(children.size(), layout.gap);
        spread(heights, children, &Vec2::y, room - sum(heights));
        squeeze(heights, floors, sum(heights) - room);
        for (std::size_t at = 0; at < children.size(); ++at) {
            floors[at] = children[at]->layout.grow > 0 ? children[at]->layout.least.y : heights[at];
        }
        squeeze(heights, floors, sum(heights) - room);

        float y = inner.y + offset_by(layout.along, std::max(0.0F, room - sum(heights)));
        for (std::size_t at = 0; at < children.size(); ++at) {
            const float x = inner.x + offset_by(layout.across, inner.width - widths[at]);
            arrange(*children[at], {x, y, widths[at], heights[at]});
            y += heights[at] + layout.gap;
        }
    }

    void arrange_rows(const Layout& layout, Children children, Rect inner) {
        const std::vector<Children> lines = lines_of(layout, children, inner.width);
        for (const Children line : lines) {
            if (lines.size() > 1) {
                inner.height = measure_line(layout, line, inner.width).height;
            }
            arrange_line(layout, line, inner);
            inner.y += inner.height + layout.gap;
        }
    }

    void arrange_line(const Layout& layout, Children line, Rect room) {
        const std::vector<float> widths = line_widths(layout, line, room.width);
        const float spare = room.width - sum(widths) - gaps_between(line.size(), layout.gap);
        float x = room.x + offset_by(layout.along, std::max(0.0F, spare));
        for (std::size_t at = 0; at < line.size(); ++at) {
            const bool stretches = layout.across == Align::stretch;
            const float wanted = stretches ? room.height : measure(*line[at], widths[at]).height;
            const float height = bounded_height(*line[at], std::min(wanted, room.height));
            const float y = room.y + offset_by(layout.across, room.height - height);
            arrange(*line[at], {x, y, widths[at], height});
            x += widths[at] + layout.gap;
        }
    }

    void arrange_loose(Widget& parent, Rect inner) {
        for (Widget& child : parent.children) {
            if (child.layout.place) {
                arrange(child, child.layout.place->moved(parent.rect.origin()));
            } else if (const std::optional<Vec2> pin = child.layout.pin) {
                const Extent extent = measure(child, inner.width);
                const float height = std::max(extent.tight, std::min(extent.height, inner.height));
                const Vec2 spot = inner.at(*pin);
                arrange(child, {spot.x - extent.width * pin->x, spot.y - height * pin->y,
                                extent.width, height});
            }
        }
    }

    Fonts& fonts_;
    float text_scale_;
};

} // namespace

void lay_out(Widget& root, Rect room, Fonts& fonts, float text_scale) {
    Pass(fonts, text_scale).arrange(root, room);
}

Rect content_rect(const Widget& widget) {
    const Insets insets = insets_of(widget);
    const Rect& rect = widget.rect;
    return {rect.x + insets.left, rect.y + insets.top,
            std::max(0.0F, rect.width - insets.left - insets.right),
            std::max(0.0F, rect.height - insets.top - insets.bottom)};
}

} // namespace chalkade::ui
