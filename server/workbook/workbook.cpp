#include "server/workbook/workbook.hpp"

#include "common/core/limits.hpp"
#include "server/workbook/rich_text.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace chalkade::workbook {
namespace {

using unpack::XmlAttributes;

constexpr const char* book_path = "xl/workbook.xml";
constexpr std::size_t most_sheets = 200;
/// Of styles, links or pictures. Excel itself stops at 65,490 styles.
constexpr std::size_t most_entries = 100'000;
constexpr std::size_t most_shared_texts = 100 * limits::questions_per_bank;

struct Link {
    /// The last word of the relationship's type, such as "worksheet".
    std::string kind;
    std::string path;
};

Result<void> parse(unpack::Zip& zip, const std::string& path, unpack::XmlListener& listener) {
    const Result<std::string> xml = zip.read(path);
    return xml ? unpack::read_xml(*xml, listener) : xml.error();
}

Result<void> visit(unpack::Zip& zip, const std::string& path, const unpack::XmlVisit& each) {
    const Result<std::string> xml = zip.read(path);
    return xml ? unpack::visit_xml(*xml, each) : xml.error();
}

/// The parts that a part points at, by id. Anything outside the file is passed over.
Result<std::map<std::string, Link>> links_of(unpack::Zip& zip, const std::filesystem::path& part) {
    const std::string path = part.parent_path() / "_rels" / (part.filename().string() + ".rels");
    std::map<std::string, Link> links;
    const auto note = [&](std::string_view name, const XmlAttributes& link) {
        if (name == "Relationship" && link["TargetMode"] != "External" &&
            links.size() < most_entries) {
            const std::filesystem::path target = part.parent_path() / link["Target"].substr(0, 500);
            links[std::string(link["Id"])] = {
                std::string(link["Type"].substr(link["Type"].rfind('/') + 1)),
                target.lexically_normal().relative_path()};
        }
    };
    const Result<void> read = zip.has(path) ? visit(zip, path, note) : Result<void>();
    return read ? Result(std::move(links)) : read.error();
}

class SharedTexts final : public unpack::XmlListener {
public:
    explicit SharedTexts(SharedParts& parts) : parts_(parts) {}

    void open(std::string_view name, const XmlAttributes& attributes) override {
        text_.open(name, attributes);
    }
    void text(std::string_view piece) override { text_.text(piece); }
    void close(std::string_view name) override {
        text_.close(name);
        if (name == "si" && !overfull()) {
            parts_.texts += text_.take();
            parts_.text_ends.push_back(static_cast<std::uint32_t>(parts_.texts.size()));
        }
    }

    bool overfull() const {
        return parts_.texts.size() > limits::upload_bytes ||
               parts_.text_ends.size() > most_shared_texts;
    }

private:
    SharedParts& parts_;
    RichText text_;
};

Result<void> read_texts(unpack::Zip& zip, const std::string& path, SharedParts& parts) {
    const Result<std::string> xml = zip.read(path);
    if (!xml) {
        return xml.error();
    }
    SharedTexts texts(parts);
    unpack::XmlReader reader(*xml, texts);
    while (!texts.overfull()) {
        if (const Result<bool> more = reader.read_some(); !more || !*more) {
            return more ? Result<void>() : more.error();
        }
    }
    return Error{"file_too_large",
                 fmt::format("The workbook holds more text than the limit of {} MB. Split it into "
                             "smaller files.",
                             limits::upload_bytes / limits::megabyte)};
}

Result<void> read_styles(unpack::Zip& zip, const std::string& path, SharedParts& parts) {
    std::string list;
    return visit(zip, path, [&](std::string_view name, const XmlAttributes& attributes) {
        if (name == "numFmts" || name == "dxfs" || name.ends_with("Xfs")) {
            list = name;
        } else if (name == "numFmt" && list == "numFmts" && parts.formats.size() < most_entries) {
            parts.formats[count_in(attributes["numFmtId"])] = attributes["formatCode"];
        } else if (name == "xf" && list == "cellXfs" && parts.styles.size() < most_entries) {
            parts.styles.push_back(count_in(attributes["numFmtId"]));
        }
    });
}

/// Where a drawing's pictures lie.
class Anchors final : public unpack::XmlListener {
public:
    struct Anchor {
        std::size_t row = 0;
        std::size_t cell = 0;
        std::string link;
        std::string description;
    };

    void open(std::string_view name, const XmlAttributes& attributes) override {
        digits_.clear();
        in_from_ |= name == "from";
        if (name.ends_with("Anchor")) {
            next_ = {};
        } else if (name == "cNvPr") {
            next_.description = attributes["descr"].substr(0, 500);
        } else if (name == "blip" && next_.row > 0 && all.size() < most_entries) {
            next_.link = attributes["embed"].substr(0, 100);
            all.push_back(next_);
        }
    }
    void text(std::string_view piece) override {
        digits_ += digits_.size() < 20 ? piece.substr(0, 20) : "";
    }
    void close(std::string_view name) override {
        if (in_from_ && name == "row") {
            next_.row = std::size_t{count_in(digits_)} + 1;
        } else if (in_from_ && name == "col") {
            next_.cell = count_in(digits_);
        }
        in_from_ &= name != "from";
    }

    std::vector<Anchor> all;

private:
    Anchor next_;
    std::string digits_;
    bool in_from_ = false;
};

} // namespace

bool is_workbook(const unpack::Zip& zip) {
    return zip.has(book_path);
}

Result<Workbook> Workbook::open(unpack::Zip zip) {
    Workbook book(std::move(zip));
    const Result<void> read = book.read_contents();
    return read ? Result(std::move(book)) : read.error();
}

Result<void> Workbook::read_contents() {
    const Result<std::map<std::string, Link>> links = links_of(zip_, book_path);
    if (!links) {
        return links.error();
    }
    Result<void> read = visit(zip_, book_path, [&](std::string_view name, const XmlAttributes& of) {
        const auto link = name == "sheet" ? links->find(std::string(of["id"])) : links->end();
        const bool is_sheet = link != links->end() && link->second.kind == "worksheet";
        if (is_sheet && of["state"].ends_with("idden")) {
            // A "veryHidden" one is a program's own, and no user can show it.
            hidden_ += of["state"] == "hidden" ? 1U : 0U;
        } else if (is_sheet && names_.size() <= most_sheets) {
            names_.emplace_back(of["name"]);
            paths_.push_back(link->second.path);
        } else if (name == "workbookPr") {
            shared_->counts_from_1904 = of["date1904"] == "1" || of["date1904"] == "true";
        }
    });
    if (names_.size() > most_sheets) {
        return Error{
            "file_too_large",
            fmt::format("The workbook has more than the limit of {} sheets.", most_sheets)};
    }
    for (const auto& [id, link] : *links) {
        if (read && link.kind == "sharedStrings" && zip_.has(link.path)) {
            read = read_texts(zip_, link.path, *shared_);
        } else if (read && link.kind == "styles" && zip_.has(link.path)) {
            read = read_styles(zip_, link.path, *shared_);
        }
    }
    return read;
}

Result<Sheet> Workbook::sheet(std::size_t place) {
    Sheet sheet{shared_};
    const Result<std::map<std::string, Link>> links = links_of(zip_, paths_[place]);
    if (!links) {
        return links.error();
    }
    for (const auto& [id, link] : *links) {
        if (link.kind == "drawing" && zip_.has(link.path) && sheet.pictures.empty()) {
            if (const Result<void> read = read_pictures(link.path, sheet); !read) {
                return read.error();
            }
        }
    }
    Result<std::string> xml = zip_.read(paths_[place]);
    if (!xml) {
        return xml.error();
    }
    sheet.xml = *std::move(xml);
    return sheet;
}

Result<void> Workbook::read_pictures(const std::string& drawing, Sheet& sheet) {
    const Result<std::map<std::string, Link>> links = links_of(zip_, drawing);
    Anchors anchors;
    if (Result<void> read = links ? parse(zip_, drawing, anchors) : links.error(); !read) {
        return read;
    }
    for (Anchors::Anchor& anchor : anchors.all) {
        const auto link = links->find(anchor.link);
        const std::string path = link == links->end() ? "" : link->second.path;
        if (zip_.has(path) && !media_.contains(path)) {
            Result<std::string> content = zip_.read(path);
            if (!content) {
                return content.error();
            }
            media_[path] = std::make_shared<const std::string>(*std::move(content));
        }
        sheet.pictures[anchor.row].push_back(
            {anchor.cell, zip_.has(path) ? media_[path] : nullptr, std::move(anchor.description)});
    }
    return {};
}

} // namespace chalkade::workbook
