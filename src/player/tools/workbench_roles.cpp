// Shows why a thing has its role, and saves another to ledge.toml.
#include "level/settings/stating.hpp"
#include "map/text.hpp"
#include "player/tools/workbench.hpp"

namespace ledge::player {

void Workbench::inspect(Vec2 window_point) {
    const Vec2 within = window_point - Vec2{shown_place_.x, shown_place_.y};
    const Vec2 point =
        Vec2{shown_.x, shown_.y} + within * (shown_.w / std::max(shown_place_.w, 1.0));
    inspected_point_ = point;
    inspected_ = detail::inspect(player_.game().level(), point);
}

void Workbench::give_role(std::size_t index, Role role) {
    if (index >= inspected_.size()) return;
    if (setup_.built_in) return say("A built-in level reads no ledge.toml");
    Rule rule = inspected_[index].rule;
    rule.role = role;
    Result<std::string> text = settings_text();
    if (!text) return complain(text.error());
    if (detail::recode_to_utf8(*text) == detail::Recoding::broken)
        return complain({settings_file_, 0, "this is not text; save it as UTF-8"});
    const std::string table = '\n' + detail::rule_table(rule);
    for (const char c : (text->ends_with('\n') ? "" : "\n") + table)
        *text += c == '\n' && text->find("\r\n") != std::string::npos ? "\r\n" : std::string(1, c);
    // A file that is broken, or has its rules in one list, cannot take a table.
    const Result<Settings> read = read_settings(*text, settings_file_);
    if (const std::optional<Diagnostic> error =
            read ? setup_.write(settings_file_, *text) : read.error())
        return complain(*error);
    files_->overlook(settings_file_);
    reload();
    inspected_ = detail::inspect(player_.game().level(), inspected_point_);
    if (error_.empty()) say("Saved to " + settings_file_);
}

} // namespace ledge::player
