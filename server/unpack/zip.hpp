#pragma once

#include "common/core/result.hpp"

#include <map>
#include <memory>
#include <string>
#include <string_view>

struct zip;

/// ZIP, XML and JSON, read within the limits whatever a file claims about itself.
namespace chalkade::unpack {

bool is_zip(std::string_view file);

class Zip {
public:
    /// `file` must outlive the result. Fails with `file_too_large` or `unreadable_file`.
    static Result<Zip> open(std::string_view file);

    /// Names are compared without case.
    bool has(const std::string& name) const;
    /// All reads together count towards the limit on what is unpacked. Fails as `open` does.
    Result<std::string> read(const std::string& name);

private:
    Zip() = default;

    std::shared_ptr<zip> archive_;
    /// By lower-case name.
    std::map<std::string, std::uint64_t> places_;
    std::size_t unpacked_ = 0;
};

/// An archive of these files, by name. The same files give the same bytes.
Result<std::string> zipped(const std::map<std::string, std::string_view>& files);

} // namespace chalkade::unpack
