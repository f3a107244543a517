// SDL's software renderer smears textured triangles, so letters are drawn as quads, which are
// exact. Nothing else has a texture.
#include "player/window/gui.hpp"

#include "sdl/owned.hpp"

#include <imgui.h>
#include LEDGE_IMGUI_BACKEND

#include <array>
#include <cmath>
#include <span>

namespace ledge::player {
namespace {

Color color_from(ImU32 packed) {
    const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>(packed >> shift); };
    return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT),
            part(IM_COL32_A_SHIFT)};
}

Box whole_box(ImVec2 low, ImVec2 high, Vec2 scale) {
    const Vec2 corner{std::round(low.x * scale.x), std::round(low.y * scale.y)};
    return {corner.x, corner.y, std::round(high.x * scale.x) - corner.x,
            std::round(high.y * scale.y) - corner.y};
}

/// Whether the first two triangles are an upright rectangle, as ImGui writes one.
bool starts_with_rectangle(std::span<const ImDrawIdx> indices, const ImDrawVert* vertices) {
    if (indices.size() < 6 || indices[3] != indices[0] || indices[4] != indices[2]) return false;
    const ImVec2 a = vertices[indices[0]].pos;
    const ImVec2 b = vertices[indices[1]].pos;
    const ImVec2 c = vertices[indices[2]].pos;
    const ImVec2 d = vertices[indices[5]].pos;
    return a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x;
}

void draw_triangle(SDL_Renderer* renderer, std::span<const ImDrawIdx> indices,
                   const ImDrawVert* vertices, ImVec2 scale) {
    std::array<SDL_Vertex, 3> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const ImDrawVert& vertex = vertices[indices[i]];
        const auto [r, g, b, a] = color_from(vertex.col);
        corners[i] = {{vertex.pos.x * scale.x, vertex.pos.y * scale.y}, {r, g, b, a}, {}};
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer, nullptr, corners.data(), 3, nullptr, 0);
}

} // namespace

Gui::Gui(SDL_Window* window, SDL_Renderer* renderer)
    : context_(ImGui::CreateContext()), renderer_(renderer), quads_(renderer) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    ImGuiStyle& style = ImGui::GetStyle();
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    style.ScrollbarRounding = 0;
    // A value can be read through the handle.
    style.Colors[ImGuiCol_SliderGrab].w = 0.45F;
    // It only sets up input, whatever its name.
    ImGui_ImplSDL2_InitForOpenGL(window, nullptr);

    unsigned char* alpha = nullptr;
    Size size;
    io.Fonts->GetTexDataAsAlpha8(&alpha, &size.width, &size.height);
    Image font(size.width, size.height, white_color);
    for (Color& pixel : font.pixels()) pixel.a = *alpha++;
    font_ = pictures_.add(std::move(font));
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext(context_);
    SDL_StopTextInput();
}

bool Gui::handle(const SDL_Event& event, const Box& area) {
    const ImGuiIO& io = ImGui::GetIO();
    // Tab is the overlay's, and would start typing here.
    if (event.type != SDL_KEYDOWN || event.key.keysym.sym != SDLK_TAB)
        ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) return io.WantTextInput;
    // WantCaptureMouse is as of the last frame, and a touch or a quick click has moved since.
    return event.type == SDL_MOUSEBUTTONDOWN &&
           (area.overlaps({1.0 * event.button.x, 1.0 * event.button.y, 1, 1}) ||
            ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup));
}

void Gui::draw(Size window, const std::function<void()>& lay_out) {
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    lay_out();
    ImGui::Render();
    if (const bool typing = ImGui::GetIO().WantTextInput;
        typing != (SDL_IsTextInputActive() == SDL_TRUE))
        typing ? SDL_StartTextInput() : SDL_StopTextInput();

    const ImDrawData& data = *ImGui::GetDrawData();
    if (data.DisplaySize.x <= 0 || data.DisplaySize.y <= 0) return;
    const ImVec2 scale{static_cast<float>(window.width) / data.DisplaySize.x,
                       static_cast<float>(window.height) / data.DisplaySize.y};
    const Vec2 font_size{pictures_[font_]->width() + 0.0, pictures_[font_]->height() + 0.0};
    const auto draw_command = [&](const ImDrawList& list, const ImDrawCmd& command) {
        const ImVec4 edges = command.ClipRect;
        const Box box = whole_box({edges.x, edges.y}, {edges.z, edges.w}, {scale.x, scale.y});
        const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                            static_cast<int>(box.w), static_cast<int>(box.h)};
        if (clip.w <= 0 || clip.h <= 0) return;
        SDL_RenderSetClipRect(renderer_, &clip);
        const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
        std::span<const ImDrawIdx> rest(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
        while (rest.size() >= 3) {
            if (!starts_with_rectangle(rest, vertices)) {
                draw_triangle(renderer_, rest, vertices, scale);
                rest = rest.subspan(3);
                continue;
            }
            const ImDrawVert& low = vertices[rest[0]];
            const ImDrawVert& high = vertices[rest[2]];
            const Box target = whole_box(low.pos, high.pos, {scale.x, scale.y});
            Quad quad = low.uv.x == high.uv.x
                            ? box_quad(target, {})
                            : picture_quad(font_, whole_box(low.uv, high.uv, font_size), target);
            quad.tint = color_from(low.col);
            quads_.draw({&quad, 1}, pictures_, {{}, window.width, window.height});
            rest = rest.subspan(6);
        }
    };
    for (int i = 0; i < data.CmdListsCount; ++i) {
        for (const ImDrawCmd& command : data.CmdLists[i]->CmdBuffer)
            draw_command(*data.CmdLists[i], command);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

} // namespace ledge::player
