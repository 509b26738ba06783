#include "server/metrics/exposition.hpp"

#include <fmt/core.h>

#include <cstddef>

namespace chalkade::metrics {
namespace {

double seconds_of(Micros time) {
    return static_cast<double>(time) / 1e6;
}

} // namespace

Exposition& Exposition::gauge(std::string_view name, std::string_view help) {
    return begin(name, "gauge", help);
}

Exposition& Exposition::counter(std::string_view name, std::string_view help) {
    return begin(name, "counter", help);
}

Exposition& Exposition::sample(double value, std::string_view labels) {
    text_ += labels.empty() ? fmt::format("{} {}\n", name_, value)
                            : fmt::format("{}{{{}}} {}\n", name_, labels, value);
    return *this;
}

void Exposition::histogram(std::string_view name, std::string_view help,
                           const Durations::Counts& counts) {
    begin(name, "histogram", help);
    std::uint64_t so_far = 0;
    for (std::size_t bucket = 0; bucket < counts.buckets.size(); ++bucket) {
        so_far += counts.buckets[bucket];
        const std::string bound = bucket < Durations::bounds.size()
                                      ? fmt::format("{}", seconds_of(Durations::bounds[bucket]))
                                      : "+Inf";
        text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, so_far);
    }
    text_ += fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, seconds_of(counts.total), so_far);
}

Exposition& Exposition::begin(std::string_view name, std::string_view type, std::string_view help) {
    name_ = name;
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    return *this;
}

} // namespace chalkade::metrics
