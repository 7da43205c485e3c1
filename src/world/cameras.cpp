#include "world/cameras.hpp"

#include <algorithm>
#include <cstring>

#include "math/indices.hpp"

namespace gambol {

CameraEntry& Cameras::add() {
    const std::uint32_t index = take_place(entries_, free_);
    generations_.resize(entries_.size());
    entries_[index] = std::make_unique<CameraEntry>();
    entries_[index]->handle = {index, ++generations_[index]};
    return *entries_[index];
}

void Cameras::remove(CameraEntry& camera) {
    detach(camera);
    free_.push_back(camera.handle.index);
    entries_[free_.back()].reset();
}

void Cameras::attach(CameraEntry& camera, const CharacterData& character) {
    detach(camera);
    if (by_character_.size() <= character.handle.index) by_character_.resize(character.handle.index + 1);
    by_character_[character.handle.index] = &camera;
    camera.followed = character.handle;
    camera.subject = {};
    camera.data.retune(camera_tuning(character));
    ++attached_;
}

void Cameras::detach(CameraEntry& camera) {
    if (camera.followed == Character{}) return;
    by_character_[std::exchange(camera.followed, {}).index] = nullptr;
    --attached_;
    camera.data.take_input({});  // What its player was holding must not hold for ever.
}

void adapt_target(Target& target, const CharacterData& character) {
    // In degrees. The picture stays level over hills, and turns wholly with a body on a wall.
    constexpr double level_lean = 25, whole_lean = 60;
    const Quat& frame = character.state.frame;
    if (character.leans) target.body_up = rotate(character.leaning_rotation, unit_y);
    if (character.leans && character.motor().lean_steers) {
        const double share =
            (angle_between(target.up, target.body_up) - level_lean) / (whole_lean - level_lean);
        target.frame = interpolate(frame, character.leaning_rotation, std::clamp(share, 0.0, 1.0));
        target.up = rotate(target.frame, unit_y);
    }
    const SideView* side = character.side_view();
    if (side == nullptr) return;
    const Vec3 right = direction(side->right);
    if (side->has_right != 0) target.side_forward = rotate(frame, cross(unit_y, right));
    if (side->has_centre != 0)
        target.centre = rotate(frame, right * side->centre.x + unit_y * side->centre.y);
}

CameraTuning camera_tuning(const CharacterData& character) {
    const Program& program = *character.program;
    const auto module = std::ranges::find(program.modules, camera_module());
    if (module == program.modules.end()) return camera_tuning(Moveset{});
    CameraTuning tuning{};
    std::memcpy(&tuning, character.tuning + program.places[module - program.modules.begin()].tuning,
                sizeof tuning);
    return tuning;
}

}  // namespace gambol
