#pragma once

#include "client/platform/accessible.hpp"
#include "client/platform/sdl/worker.hpp"

#include <filesystem>

namespace chalkade {

/// Keeps the widget tree in a JSON file. A reader never sees half of one.
class DescriptionFile {
public:
    explicit DescriptionFile(std::filesystem::path path) : path_(std::move(path)) {}

    void write(const AccessibleNode& root);

private:
    std::filesystem::path path_;
    bool complained_ = false;
    Worker worker_;
};

} // namespace chalkade
