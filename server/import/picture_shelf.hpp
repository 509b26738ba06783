#pragma once

#include "server/pictures/pictures.hpp"

#include <memory>

namespace chalkade::importer {

using SharedFile = std::shared_ptr<const std::string>;

/// The pictures of one file. They are decoded last, and only those that kept questions use, so
/// that a file past a limit is refused quickly.
class PictureShelf {
public:
    /// Until `prepare`, the picture goes by the id of what was uploaded.
    Result<PictureFile> add(const SharedFile& content);
    bool has(const std::string& id) const { return uploaded_.contains(id); }

    /// Fails with `picture_too_large` where the pictures together pass a limit.
    Result<PictureFiles> prepare(const std::set<std::string>& ids);
    /// Gives the notation's pictures their lasting ids. False if one proved damaged and was
    /// dropped.
    bool settle(std::string& notation) const;

private:
    struct Upload {
        SharedFile content;
        PictureFile file;
    };

    std::map<SharedFile, Result<PictureFile>> inspected_;
    std::map<std::string, Upload> uploaded_;
    std::map<std::string, PictureFile> prepared_;
};

} // namespace chalkade::importer
