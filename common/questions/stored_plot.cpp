#include "common/questions/stored_plot.hpp"

#include "common/core/buffer.hpp"
#include "common/core/wide_lists.hpp"
#include "schemas/plot_generated.h"

namespace chalkade {
namespace {

constexpr StoredFormat plot_format{"CKPL", 1, "plot"};

stored::Figure to_stored(const Plot::Figure& figure) {
    return std::visit(
        [&](const auto& pair) {
            const auto& [first, second] = pair;
            return stored::Figure(std::holds_alternative<Plot::Line>(figure), first.numerator(),
                                  first.denominator(), second.numerator(), second.denominator());
        },
        figure);
}

bool read(const stored::Figure& in, Plot::Figure& out) {
    const auto first = Rational::of(in.first_numerator(), in.first_denominator());
    const auto second = Rational::of(in.second_numerator(), in.second_denominator());
    if (!first || !second) {
        return false;
    }
    out = in.is_line() ? Plot::Figure(Plot::Line{*first, *second}) : Plot::Point{*first, *second};
    return true;
}

bool read(const std::vector<stored::Figure>& in, std::vector<Plot::Figure>& out) {
    for (const stored::Figure& figure : in) {
        if (!read(figure, out.emplace_back())) {
            return false;
        }
    }
    return true;
}

} // namespace

Bytes encode_plot(const Plot& plot) {
    stored::PlotT out;
    out.left = plot.left;
    out.right = plot.right;
    out.bottom = plot.bottom;
    out.top = plot.top;
    for (const Plot::Figure& figure : plot.given) {
        out.given.push_back(to_stored(figure));
    }
    out.expected = std::make_unique<stored::Figure>(to_stored(plot.expected));
    for (const Plot::Figure& figure : plot.answered) {
        out.answered.push_back(to_stored(figure));
    }
    return pack_stored(std::move(out), plot_format);
}

Result<Plot> decode_plot(ByteView bytes) {
    const auto in = unpack_with_wide_lists<stored::PlotT>(bytes, plot_format, &stored::Plot::given,
                                                          &stored::Plot::answered);
    if (!in) {
        return in.error();
    }
    Plot plot{in->left, in->right, in->bottom, in->top};
    if (!in->expected || !read(*in->expected, plot.expected) || !read(in->given, plot.given) ||
        !read(in->answered, plot.answered)) {
        return plot_format.damaged();
    }
    return plot;
}

} // namespace chalkade
