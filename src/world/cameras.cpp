#include "world/cameras.hpp"

#include <algorithm>
#include <cstring>

namespace gambol {

CameraEntry& Cameras::add() {
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(entries_.size()));
        entries_.emplace_back();
        generations_.push_back(0);
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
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
