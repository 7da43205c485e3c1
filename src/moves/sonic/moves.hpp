// The moves of the classic Sonic games.
#pragma once

#include "moves/sonic/basics.hpp"

namespace gambol::sonic {

/// The tuning of `sonic_jump` that its abilities read.
struct JumpRules : Move {
    ByCondition speed, cut;
};

inline StateSettings charge_settings(std::string name, std::vector<Cue> demonstration) {
    return {.name = std::move(name),
            .priority = rank::charge,
            .traits = attacking | ramming | ducking,
            .animation = Animation::roll,
            .trigger = "jump",
            .demonstration = std::move(demonstration)};
}

const Module& jump_module();
const Module& roll_module();

Module air_module();
Module camera_module();
Module drop_dash_module();
Module hurt_module();
Module peel_out_module();
Module run_module();
Module shields_module();
Module spindash_module();
Module timed_spindash_module();

}  // namespace gambol::sonic
