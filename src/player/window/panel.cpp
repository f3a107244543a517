#include "player/window/panel.hpp"

#include "player/window/gui.hpp"

#include <imgui.h>

#include <cmath>
#include <map>
#include <string_view>

namespace ledge::player {
namespace {

using detail::Unit;

const char* format_of(const Dial& dial) {
    switch (dial.range.unit) {
    case Unit::pixels: return "%.1f px";
    case Unit::speed: return "%.0f px/s";
    case Unit::seconds: return "%.2f s";
    case Unit::degrees: return "%.0f degrees";
    case Unit::ratio: break;
    }
    return dial.whole ? "%.0f" : "%.2f";
}

/// Far enough for most uses. Any other value can be typed.
double usual_top(const Dial& dial, double tile) {
    switch (dial.range.unit) {
    case Unit::pixels: return (dial.name.starts_with("dash") ? 8 : 2) * tile;
    case Unit::speed: return 20 * tile;
    case Unit::seconds: return 1;
    case Unit::degrees: return 90;
    case Unit::ratio: break;
    }
    return 5;
}

void add_presets(Workbench& bench) {
    const std::vector<std::string_view> names = detail::preset_names();
    const auto& changes = bench.tuning().values();
    const auto preset = bench.player().game().level().settings().character.preset;
    std::string shown(names[static_cast<std::size_t>(preset.value_or(PlatformerPreset::standard))]);
    if (const auto chosen = changes.find("preset"); chosen != changes.end())
        shown = chosen->second.substr(1, chosen->second.size() - 2);
    if (!ImGui::BeginCombo("preset", shown.c_str())) return;
    for (const std::string_view name : names) {
        if (ImGui::Selectable(std::string(name).c_str(), name == shown)) bench.choose_preset(name);
    }
    ImGui::EndCombo();
}

void add_saving(Workbench& bench) {
    ImGui::BeginDisabled(bench.tuning().values().empty());
    if (ImGui::Button("Save")) bench.save_tuning();
    ImGui::SameLine();
    if (ImGui::Button("Revert")) bench.revert_tuning();
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::TextDisabled("Ctrl+click types a value");
    ImGui::TextWrapped("Saves to %s%s", bench.settings_file().c_str(),
                       bench.built_in() ? " in the current folder, for your own maps" : "");
    ImGui::Separator();
}

/// Nothing unless another is chosen.
std::optional<Role> add_role_menu(Role present) {
    std::optional<Role> chosen;
    if (!ImGui::BeginCombo("role", std::string(name_of(present)).c_str(),
                           ImGuiComboFlags_HeightLargest))
        return chosen;
    for (Role role = Role::none; !name_of(role).empty();
         role = static_cast<Role>(static_cast<int>(role) + 1)) {
        if (ImGui::Selectable(std::string(name_of(role)).c_str(), role == present) &&
            role != present)
            chosen = role;
    }
    ImGui::EndCombo();
    return chosen;
}

void add_roles(Workbench& bench) {
    ImGui::TextWrapped("Click a tile or an object. A role that you choose is saved to %s",
                       bench.settings_file().c_str());
    for (std::size_t i = 0; i < bench.inspected().size(); ++i) {
        const detail::Inspected thing = bench.inspected()[i];
        ImGui::Separator();
        ImGui::PushID(static_cast<int>(i));
        ImGui::TextWrapped("%s", thing.what.c_str());
        if (const std::optional<Role> role = add_role_menu(thing.role)) bench.give_role(i, *role);
        ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(170, 170, 170, 255));
        ImGui::TextWrapped("%s", thing.why.c_str());
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
}

class GuiPanel final : public Panel {
public:
    GuiPanel(SDL_Window* window, SDL_Renderer* renderer, Page page)
        : gui_(window, renderer), page_(page) {}

    bool handle(const SDL_Event& event) override { return Gui::handle(event, area_); }

    bool draw(Size window, Workbench& bench) override {
        bool still_open = true;
        gui_.draw(window, [&] { still_open = lay_out(bench); });
        return still_open;
    }

    [[nodiscard]] double share() const override { return share_; }

private:
    bool lay_out(Workbench& bench);
    void add_dials(Workbench& bench);
    void add_slider(Workbench& bench, const Dial& dial);

    Gui gui_;
    Page page_;
    double share_ = 0;
    Box area_;                                // In the mouse's units.
    std::map<std::string_view, double> tops_; // Of the sliders. They hold still during a drag.
    std::optional<double> typed_;             // It counts only once the typing has ended.
};

void GuiPanel::add_slider(Workbench& bench, const Dial& dial) {
    double& top = tops_[dial.name];
    if (top == 0 || dial.value > top) {
        const double tile = tile_of(bench.player().game().level());
        top =
            std::min(std::max(usual_top(dial, tile), std::ceil(2.5 * dial.value)), dial.range.most);
    }
    const std::string name(dial.name);
    const double bottom = std::max(dial.range.least, -1.0);
    const bool changed = bench.tuning().values().contains(name);
    if (changed) ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(255, 218, 84, 255));
    double value = dial.value;
    if (ImGui::SliderScalar(name.c_str(), ImGuiDataType_Double, &value, &bottom, &top,
                            format_of(dial)) &&
        std::isfinite(value)) {
        // ImGui rounds by multiplying, which would leave 0.30000000000000004 in the file.
        const double exact = dial.whole ? std::round(value) : std::round(value * 10'000) / 10'000;
        if (ImGui::GetIO().WantTextInput)
            typed_ = exact;
        else
            bench.turn(dial, exact);
    }
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        if (const std::optional<double> typed = std::exchange(typed_, std::nullopt))
            bench.turn(dial, *typed);
        bench.settle_tuning();
    }
    if (changed) ImGui::PopStyleColor();
}

void GuiPanel::add_dials(Workbench& bench) {
    add_saving(bench);
    ImGui::BeginChild("dials");
    ImGui::PushItemWidth(150);
    if (bench.player().game().platformer()) add_presets(bench);
    for (const Dial& dial : dials_of(bench.player().game())) add_slider(bench, dial);
    ImGui::PopItemWidth();
    ImGui::EndChild();
}

bool GuiPanel::lay_out(Workbench& bench) {
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({room.x, 0}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({std::min(room.x, 340.0F), room.y});
    bool shown = true;
    share_ = 0;
    if (ImGui::Begin(page_ == Page::roles ? "Roles (F3)" : "Character (F2)", &shown,
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize)) {
        share_ = ImGui::GetWindowWidth() / std::max(room.x, 1.0F);
        page_ == Page::roles ? add_roles(bench) : add_dials(bench);
    }
    area_ = {ImGui::GetWindowPos().x, ImGui::GetWindowPos().y, ImGui::GetWindowWidth(),
             ImGui::GetWindowHeight()};
    ImGui::End();
    return shown;
}

} // namespace

std::unique_ptr<Panel> Panel::open(SDL_Window* window, SDL_Renderer* renderer, Page page) {
    return std::make_unique<GuiPanel>(window, renderer, page);
}

} // namespace ledge::player
