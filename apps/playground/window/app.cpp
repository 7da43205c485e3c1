#include "window/app.hpp"

#include <imgui.h>
#include GAMBOL_IMGUI_SDL_HEADER

#include <chrono>

namespace gambol::playground {
namespace {

/// Of the view while paused: degrees for a pixel, and for a second at full stick.
constexpr double orbit_per_pixel = 0.25, orbit_rate = 120;
constexpr StickResponse orbit_response{.dead_zone = 0.25};

constexpr int long_step = 10;
constexpr double slowest_speed = 0.125;

}  // namespace

App::App(Window& window, Workbench& bench, const ShownParts& parts)
    : window_(window), bench_(bench), devices_(bench.controls), interface_(bench, parts) {}

bool App::is_typing() const { return ImGui::GetIO().WantTextInput || bench_.dialog; }

void App::set_mouse(Mouse mouse) {
    if (std::exchange(mouse_, mouse) == mouse) return;
    SDL_SetRelativeMouseMode(mouse == Mouse::free ? SDL_FALSE : SDL_TRUE);
    constexpr ImGuiConfigFlags blind = ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange;
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = mouse == Mouse::free ? flags & ~blind : flags | blind;
}

void App::toggle(bool& panel) {
    panel = !panel;
    if (panel) set_mouse(Mouse::free);
}

/// With Ctrl. These go by their letters, as in other programs.
void App::take_command(const SDL_Keysym& key) {
    const bool shifted = (key.mod & KMOD_SHIFT) != 0;
    if (key.sym == SDLK_s) shifted ? bench_.save_preset_as() : bench_.save_preset();
    if (key.sym == SDLK_r) bench_.save_recording_as();
    if (key.sym == SDLK_o) bench_.ask_to_open();
    if (key.sym == SDLK_q) bench_.quit();
    if (key.sym == SDLK_f) {
        interface_.find();
        set_mouse(Mouse::free);
    }
}

void App::take_shortcut(const SDL_KeyboardEvent& event) {
    Transport& transport = bench_.transport();
    ShownParts& parts = interface_.parts;
    const SDL_Scancode key = event.keysym.scancode;
    const int step = (event.keysym.mod & KMOD_ALT) != 0 ? long_step : 1;
    if (key == SDL_SCANCODE_COMMA) transport.step(-step);
    if (key == SDL_SCANCODE_PERIOD) transport.step(step);
    if (event.repeat != 0) return;

    if (key == SDL_SCANCODE_P) transport.toggle();
    if (key == SDL_SCANCODE_RETURN) transport.play();
    if (key == SDL_SCANCODE_R) transport.respawn();
    if (key == SDL_SCANCODE_B) bench_.gather_ghosts();
    if (key == SDL_SCANCODE_T) bench_.speed = bench_.speed > slowest_speed ? bench_.speed / 2 : 1;
    if (key == SDL_SCANCODE_HOME) transport.seek(0);
    if (key == SDL_SCANCODE_END) transport.seek(bench_.session().end());
    if (key == SDL_SCANCODE_ESCAPE) {
        set_mouse(Mouse::free);
        ImGui::SetWindowFocus(nullptr);  // This closes any menu.
    }
    if (key == SDL_SCANCODE_F1) parts.controls = !parts.controls;
    if (key == SDL_SCANCODE_F2) toggle(parts.inspector);
    if (key == SDL_SCANCODE_F3) toggle(parts.timeline);
    if (key == SDL_SCANCODE_F4) toggle(parts.states);
    if (key == SDL_SCANCODE_F5) parts.fields = !parts.fields;
    if (key == SDL_SCANCODE_F6) toggle(parts.reach);
    if (key == SDL_SCANCODE_F10) toggle(parts.bar);
    if (key == SDL_SCANCODE_F11) {
        const Uint32 flags = SDL_GetWindowFlags(window_.handle());
        SDL_SetWindowFullscreen(window_.handle(), ~flags & SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    if (key == SDL_SCANCODE_TAB && (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0) {
        toggle_tools(parts);
        set_mouse(Mouse::free);
    }
}

/// False if later events must wait for the next frame: Dear ImGui sees keys only as they stand at a frame.
bool App::take_key(const SDL_KeyboardEvent& event) {
    const bool down = event.type == SDL_KEYDOWN, typing = is_typing();
    const bool command = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (typing || !down) {
        const SDL_Event whole{.key = event};
        ImGui_ImplSDL2_ProcessEvent(&whole);
        ImGui::GetIO().KeyCtrl = (event.keysym.mod & KMOD_CTRL) != 0;
    }
    if (!down) devices_.take_key(event.keysym.scancode, false);
    if (down && command && !bench_.dialog && event.repeat == 0) take_command(event.keysym);
    if (down && !command && !typing) {
        take_shortcut(event);
        if (event.repeat == 0) devices_.take_key(event.keysym.scancode, true);
    }
    const bool is_text = !command && event.keysym.sym >= ' ' && event.keysym.sym <= '~';
    return !typing || is_text || event.repeat != 0;
}

void App::take_pad_button(Uint8 button) {
    if (bench_.dialog) return;
    if (button == SDL_CONTROLLER_BUTTON_START) bench_.transport().toggle();
    if (button == SDL_CONTROLLER_BUTTON_BACK) bench_.transport().respawn();
}

void App::take_travel(Vec2 travel) {
    if (mouse_ == Mouse::free) return;
    if (is_live()) return bench_.controls.move_mouse(travel);
    scene_.orbit({travel.x * orbit_per_pixel, travel.y * orbit_per_pixel});
}

bool App::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return take_key(event.key);
        case SDL_CONTROLLERBUTTONDOWN:
            take_pad_button(event.cbutton.button);
            [[fallthrough]];
        case SDL_CONTROLLERBUTTONUP:
        case SDL_CONTROLLERAXISMOTION:
        case SDL_CONTROLLERDEVICEADDED:
        case SDL_CONTROLLERDEVICEREMOVED:
            devices_.take_pad(event);
            break;
        case SDL_MOUSEMOTION:
            take_travel({static_cast<double>(event.motion.xrel), -static_cast<double>(event.motion.yrel)});
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
            devices_.release_keys();
            set_mouse(Mouse::free);
            break;
        case SDL_DROPFILE:
            bench_.open(event.drop.file);
            [[fallthrough]];
        case SDL_DROPTEXT:
            SDL_free(event.drop.file);
            break;
        case SDL_QUIT:
            bench_.quit();
            break;
        default:
            break;
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
    return true;
}

void App::take_clicks() {
    const ImGuiIO& io = ImGui::GetIO();
    if (mouse_ == Mouse::free && !io.WantCaptureMouse) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) set_mouse(Mouse::dragging);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
            set_mouse(is_live() ? Mouse::captured : Mouse::dragging);
        scene_.zoom(io.MouseWheel);
    }
    const bool over = mouse_ == Mouse::dragging ? SDL_GetMouseState(nullptr, nullptr) == 0 : !is_live();
    if (over) set_mouse(Mouse::free);
}

void App::name_window() {
    const std::string title = title_of(bench_);
    if (title != title_) SDL_SetWindowTitle(window_.handle(), (title_ = title).c_str());
}

void App::update(double seconds) {
    const auto start = std::chrono::steady_clock::now();
    const bool was_live = is_live();
    for (SDL_Event event; SDL_PollEvent(&event) != 0 && take(event);) {
    }
    // What was pressed while time stood still must not all happen when it goes on.
    if (!was_live) devices_.restate();
    const Vec2 look = shape_stick(devices_.look(), orbit_response);
    scene_.orbit({look.x * orbit_rate * seconds, look.y * orbit_rate * seconds});
    bench_.update(seconds);

    // The picture is composed after the interface, which may have opened another level.
    const bool was_typing = is_typing();
    window_.begin_interface(seconds);
    area_ = interface_.show(hints());
    take_clicks();
    ImGui::Render();
    if (is_typing() && !was_typing) devices_.release_keys();
    if (std::exchange(composed_generation_, bench_.generation()) != bench_.generation())
        scene_.forget_level();
    picture_ = scene_.compose(bench_.transport(), interface_.parts, seconds, window_.density(),
                              bench_.ghosts().all(), bench_.coverage);
    name_window();
    interface_.note_cost(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void App::draw() {
    if (std::exchange(drawn_generation_, bench_.generation()) != bench_.generation())
        window_.set_level(bench_.session().recording().level);
    window_.draw(picture_, area_);
}

}  // namespace gambol::playground
