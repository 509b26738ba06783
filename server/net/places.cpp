#include "server/net/places.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::net {

std::unique_ptr<Place> Places::take(std::string address) {
    if (const std::function<void()> close = choose_eviction()) {
        close();
    }
    auto place = std::make_unique<Place>(shared_from_this(), std::move(address));
    const std::lock_guard lock(mutex_);
    place->become(Place::Standing::stranger);
    return place;
}

bool Places::nearly_all_kept() const {
    const std::lock_guard lock(mutex_);
    return kept_ >= most_ - most_ / 8;
}

std::size_t Places::taken() const {
    const std::lock_guard lock(mutex_);
    return kept_ + strangers_;
}

std::function<void()> Places::choose_eviction() {
    const std::lock_guard lock(mutex_);
    if (lines_.empty() || (strangers_ < most_strangers_ && strangers_ + kept_ < most_)) {
        return nullptr;
    }
    const auto longest =
        std::max_element(lines_.begin(), lines_.end(), [](const auto& one, const auto& other) {
            return one.second.size() < other.second.size();
        });
    Place& oldest = *longest->second.front();
    oldest.become(Place::Standing::none);
    return std::exchange(oldest.close_, nullptr);
}

Place::~Place() {
    const std::lock_guard lock(places_->mutex_);
    become(Standing::none);
}

void Place::on_eviction(std::function<void()> close) {
    const std::lock_guard lock(places_->mutex_);
    close_ = std::move(close);
}

void Place::keep() {
    const std::lock_guard lock(places_->mutex_);
    if (standing_ != Standing::none) {
        become(Standing::kept);
    }
}

void Place::offer() {
    const std::lock_guard lock(places_->mutex_);
    if (standing_ != Standing::none) {
        become(Standing::stranger);
    }
}

void Place::become(Standing standing) {
    Places& places = *places_;
    if (standing_ == Standing::stranger) {
        const auto line = places.lines_.find(address_);
        line->second.erase(in_line_);
        if (line->second.empty()) {
            places.lines_.erase(line);
        }
        --places.strangers_;
    } else if (standing_ == Standing::kept) {
        --places.kept_;
    }
    standing_ = standing;
    if (standing_ == Standing::stranger) {
        Places::Line& line = places.lines_[address_];
        in_line_ = line.insert(line.end(), this);
        ++places.strangers_;
    } else if (standing_ == Standing::kept) {
        ++places.kept_;
    }
}

} // namespace chalkade::net
