#pragma once

#include "server/metrics/durations.hpp"

#include <string>
#include <string_view>

namespace chalkade::metrics {

/// Prometheus's text format. Names, labels and help are the program's own, so none is escaped.
class Exposition {
public:
    static constexpr const char* content_type = "text/plain; version=0.0.4; charset=utf-8";

    /// These two begin a metric, whose samples follow.
    Exposition& gauge(std::string_view name, std::string_view help);
    Exposition& counter(std::string_view name, std::string_view help);
    /// `labels` is like `kind="http"`.
    Exposition& sample(double value, std::string_view labels = {});
    /// In seconds.
    void histogram(std::string_view name, std::string_view help, const Durations::Counts& counts);

    const std::string& text() const { return text_; }

private:
    Exposition& begin(std::string_view name, std::string_view type, std::string_view help);

    std::string text_;
    std::string name_;
};

} // namespace chalkade::metrics
