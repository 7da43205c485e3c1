// Whether the pieces of a snapshot hold figures that a tick can run on. Its checksum does not show that,
// since anyone can work one out. Whatever a world saves must pass.
#pragma once

#include "world/snapshot_format.hpp"

namespace gambol::snapshots {

bool is_sound(const WorldHeader& header);
bool is_sound(const HostRecord& body);
bool is_sound(const Movers::Record& body);
bool is_sound(const Fields::Record& field);
bool is_sound(const ObjectState& object);
bool is_sound(const ObjectFacts& facts, const ObjectType& type);
bool is_sound(const CharacterState& state);
bool is_sound(const VitalState& vitals);
bool is_sound(const Overrides& overrides);
bool is_sound(const GravityMemory& memory);
bool is_sound(std::span<const PropertyScale> scales);
bool is_sound(const CameraState& camera);
bool is_sound(const SavedCamera& camera);

}  // namespace gambol::snapshots
