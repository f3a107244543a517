#include "export_reader.hpp"

#include "image/image_size.hpp"
#include "map/paths.hpp"

#include <algorithm>

namespace ledge::app {
namespace {

constexpr std::string_view stand_in_prefix = "_folder_";

std::string with_all_replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string out;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        out.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return out.append(text);
}

/// The path with each of its folders' names changed. Its root and its last part stay.
std::string with_folders(const std::string& path, const auto& change) {
    std::string out;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = path.find('/', start)) != std::string::npos; start = end + 1) {
        const std::string name = path.substr(start, end - start);
        out.append(name.empty() || name.ends_with(':') ? name : change(name)).append("/");
    }
    return out + path.substr(start);
}

} // namespace

ExportReader::ExportReader(const FileReader& source, std::string base)
    : source_(&source), base_(std::move(base)) {}

std::string ExportReader::hide(const std::string& path) {
    return with_folders(path, [&](const std::string& name) {
        const std::string next = std::string(stand_in_prefix) + std::to_string(stand_ins_.size());
        const std::string& stand_in = stand_ins_.try_emplace(name, next).first->second;
        real_names_[stand_in] = name;
        return stand_in;
    });
}

void ExportReader::hide_folders_of(const std::set<std::string>& paths) {
    for (const std::string& path : paths) {
        std::string folder = detail::folder_of(path);
        for (; folder != detail::folder_of(folder); folder = detail::folder_of(folder)) {
            const std::string real = folder + "/";
            const std::string stand_in = hide(real);
            // As in plain text and in JSON, with either kind of slash.
            for (const std::string_view slash : {"/", "\\/", "\\", "\\\\"}) {
                hidden_[with_all_replaced(real, "/", slash)] =
                    with_all_replaced(stand_in, "/", slash);
            }
            hidden_[with_all_replaced(real, "&", "&amp;")] = stand_in;
        }
    }
}

ExportReader ExportReader::unread() const {
    ExportReader copy(*source_, base_);
    copy.stand_ins_ = stand_ins_;
    copy.real_names_ = real_names_;
    copy.hidden_ = hidden_;
    return copy;
}

std::string ExportReader::real_path(const std::string& path) const {
    return detail::join_path(base_, with_folders(path, [&](const std::string& name) {
                                 const auto found = real_names_.find(name);
                                 return found == real_names_.end() ? name : found->second;
                             }));
}

void ExportReader::rewrite(std::string& text) const {
    for (const auto& [real, stand_in] : hidden_) {
        if (text.find(real) == std::string::npos) continue;
        for (const char* quote : {"\"", "'"}) {
            text = with_all_replaced(text, std::string(quote).append(real),
                                     std::string(quote).append(stand_in));
        }
    }
}

Result<std::string> ExportReader::read(const std::string& path, std::size_t max_bytes) const {
    const bool names_a_folder =
        detail::folder_of(path) != detail::folder_of(detail::folder_of(path));
    if (detail::is_absolute(path) && names_a_folder &&
        path.find(stand_in_prefix) == std::string::npos)
        absolute_.insert(path);
    Result<std::string> bytes = source_->read(real_path(path), max_bytes);
    if (!bytes) return Diagnostic{path, 0, bytes.error().message};
    if (!detail::image_size(*bytes)) rewrite(*bytes);
    files_[path] = *bytes;
    return bytes;
}

std::vector<std::string> ExportReader::list(const std::string& folder) const {
    return source_->list(real_path(folder.empty() ? folder : folder + "/"));
}

} // namespace ledge::app
