# Derived from Gymnasium's and ALE's registries by `nox -s stubs`. Edit scripts/derive_ids.py, not this file.
# mypy: disable-error-code="overload-overlap, performance-limit"
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, overload

import numpy as np
from gymnasium import Env
from gymnasium.envs.registration import EnvSpec, VectorizeMode
from gymnasium.spaces import Box, MultiDiscrete, Tuple

from ._action_types import (
    DiscreteActionOrItem,
    Float32Array,
    FloatArray,
    FloatArrayOrList,
    FloatArraysOrList,
    IntArray,
    IntArrayOrList,
    IntOrItem,
)
from ._rendering import Mode, RenderingEnv
from ._spaces import Batched, Discrete
from ._typed import TypedEnv, TypedVectorEnv
from ._vector_variants import AtariEnvs, EnvsInWorkers, NativeEnvs

class This_version_of_the_env_is_retired__use_its_newest: ...
class ALEs_own_vector_env_takes_no_render_mode__add_vectorization_mode_sync: ...
class This_env_id_has_the_wrong_letter_case: ...
class This_render_mode_is_misspelt__write_human_or_rgb_array: ...

# fmt: off
GuessedRenderModes: TypeAlias = Literal[
    "None", "RGB", "array", "image", "none", "rgb", "video",
]

MisspeltRenderModes: TypeAlias = Literal[
    "HUMAN", "Human", "RGB_ARRAY", "RGB_array", "Rgb_array", "gb_array", "grb_array", "hhuman", "hman", "hmuan",
    "huamn", "huan", "huma", "humaan", "humann", "humans", "humman", "humn", "humna", "huuman", "rb_array",
    "rbg_array", "rg_array", "rg_barray", "rgb array", "rgb-array", "rgbArray", "rgb__array", "rgb_aarray",
    "rgb_arary", "rgb_aray", "rgb_arra", "rgb_arraay", "rgb_arrays", "rgb_arrayy", "rgb_arrray", "rgb_arry",
    "rgb_arrya", "rgb_raray", "rgb_rray", "rgba_rray", "rgbarray", "rgbb_array", "rggb_array", "rrgb_array", "uhman",
    "uman",
]

KnownIds: TypeAlias = Literal[
    "ALE/Adventure-v5", "ALE/AirRaid-v5", "ALE/Alien-v5", "ALE/Amidar-v5", "ALE/Assault-v5", "ALE/Asterix-v5",
    "ALE/Asteroids-v5", "ALE/Atlantis-v5", "ALE/Atlantis2-v5", "ALE/Backgammon-v5", "ALE/BankHeist-v5",
    "ALE/BasicMath-v5", "ALE/BattleZone-v5", "ALE/BeamRider-v5", "ALE/Berzerk-v5", "ALE/Blackjack-v5",
    "ALE/Bowling-v5", "ALE/Boxing-v5", "ALE/Breakout-v5", "ALE/Carnival-v5", "ALE/Casino-v5", "ALE/Centipede-v5",
    "ALE/ChopperCommand-v5", "ALE/CrazyClimber-v5", "ALE/Crossbow-v5", "ALE/Darkchambers-v5", "ALE/Defender-v5",
    "ALE/DemonAttack-v5", "ALE/DonkeyKong-v5", "ALE/DoubleDunk-v5", "ALE/Earthworld-v5", "ALE/ElevatorAction-v5",
    "ALE/Enduro-v5", "ALE/Entombed-v5", "ALE/Et-v5", "ALE/FishingDerby-v5", "ALE/FlagCapture-v5", "ALE/Freeway-v5",
    "ALE/Frogger-v5", "ALE/Frostbite-v5", "ALE/Galaxian-v5", "ALE/Gopher-v5", "ALE/Gravitar-v5", "ALE/Hangman-v5",
    "ALE/HauntedHouse-v5", "ALE/Hero-v5", "ALE/HumanCannonball-v5", "ALE/IceHockey-v5", "ALE/Jamesbond-v5",
    "ALE/JourneyEscape-v5", "ALE/Kaboom-v5", "ALE/Kangaroo-v5", "ALE/KeystoneKapers-v5", "ALE/KingKong-v5",
    "ALE/Klax-v5", "ALE/Koolaid-v5", "ALE/Krull-v5", "ALE/KungFuMaster-v5", "ALE/LaserGates-v5", "ALE/LostLuggage-v5",
    "ALE/MarioBros-v5", "ALE/MiniatureGolf-v5", "ALE/MontezumaRevenge-v5", "ALE/MrDo-v5", "ALE/MsPacman-v5",
    "ALE/NameThisGame-v5", "ALE/Othello-v5", "ALE/Pacman-v5", "ALE/Phoenix-v5", "ALE/Pitfall-v5", "ALE/Pitfall2-v5",
    "ALE/Pong-v5", "ALE/Pooyan-v5", "ALE/PrivateEye-v5", "ALE/Qbert-v5", "ALE/Riverraid-v5", "ALE/RoadRunner-v5",
    "ALE/Robotank-v5", "ALE/Seaquest-v5", "ALE/SirLancelot-v5", "ALE/Skiing-v5", "ALE/Solaris-v5",
    "ALE/SpaceInvaders-v5", "ALE/SpaceWar-v5", "ALE/StarGunner-v5", "ALE/Superman-v5", "ALE/Surround-v5",
    "ALE/Tennis-v5", "ALE/Tetris-v5", "ALE/TicTacToe3D-v5", "ALE/TimePilot-v5", "ALE/Trondead-v5", "ALE/Turmoil-v5",
    "ALE/Tutankham-v5", "ALE/UpNDown-v5", "ALE/Venture-v5", "ALE/VideoCheckers-v5", "ALE/VideoChess-v5",
    "ALE/VideoCube-v5", "ALE/VideoPinball-v5", "ALE/WizardOfWor-v5", "ALE/WordZapper-v5", "ALE/YarsRevenge-v5",
    "ALE/Zaxxon-v5", "Acrobot-v1", "Adventure-v0", "Adventure-v4", "AdventureNoFrameskip-v0",
    "AdventureNoFrameskip-v4", "AirRaid-v0", "AirRaid-v4", "AirRaidNoFrameskip-v0", "AirRaidNoFrameskip-v4",
    "Alien-v0", "Alien-v4", "AlienNoFrameskip-v0", "AlienNoFrameskip-v4", "Amidar-v0", "Amidar-v4",
    "AmidarNoFrameskip-v0", "AmidarNoFrameskip-v4", "Ant-v4", "Ant-v5", "Assault-v0", "Assault-v4",
    "AssaultNoFrameskip-v0", "AssaultNoFrameskip-v4", "Asterix-v0", "Asterix-v4", "AsterixNoFrameskip-v0",
    "AsterixNoFrameskip-v4", "Asteroids-v0", "Asteroids-v4", "AsteroidsNoFrameskip-v0", "AsteroidsNoFrameskip-v4",
    "Atlantis-v0", "Atlantis-v4", "AtlantisNoFrameskip-v0", "AtlantisNoFrameskip-v4", "BankHeist-v0", "BankHeist-v4",
    "BankHeistNoFrameskip-v0", "BankHeistNoFrameskip-v4", "BattleZone-v0", "BattleZone-v4", "BattleZoneNoFrameskip-v0",
    "BattleZoneNoFrameskip-v4", "BeamRider-v0", "BeamRider-v4", "BeamRiderNoFrameskip-v0", "BeamRiderNoFrameskip-v4",
    "Berzerk-v0", "Berzerk-v4", "BerzerkNoFrameskip-v0", "BerzerkNoFrameskip-v4", "BipedalWalker-v3",
    "BipedalWalkerHardcore-v3", "Blackjack-v1", "Bowling-v0", "Bowling-v4", "BowlingNoFrameskip-v0",
    "BowlingNoFrameskip-v4", "Boxing-v0", "Boxing-v4", "BoxingNoFrameskip-v0", "BoxingNoFrameskip-v4", "Breakout-v0",
    "Breakout-v4", "BreakoutNoFrameskip-v0", "BreakoutNoFrameskip-v4", "CarRacing-v3", "Carnival-v0", "Carnival-v4",
    "CarnivalNoFrameskip-v0", "CarnivalNoFrameskip-v4", "CartPole-v0", "CartPole-v1", "Centipede-v0", "Centipede-v4",
    "CentipedeNoFrameskip-v0", "CentipedeNoFrameskip-v4", "ChopperCommand-v0", "ChopperCommand-v4",
    "ChopperCommandNoFrameskip-v0", "ChopperCommandNoFrameskip-v4", "CliffWalking-v0", "CliffWalking-v1",
    "CliffWalkingSlippery-v1", "CrazyClimber-v0", "CrazyClimber-v4", "CrazyClimberNoFrameskip-v0",
    "CrazyClimberNoFrameskip-v4", "Defender-v0", "Defender-v4", "DefenderNoFrameskip-v0", "DefenderNoFrameskip-v4",
    "DemonAttack-v0", "DemonAttack-v4", "DemonAttackNoFrameskip-v0", "DemonAttackNoFrameskip-v4", "DoubleDunk-v0",
    "DoubleDunk-v4", "DoubleDunkNoFrameskip-v0", "DoubleDunkNoFrameskip-v4", "ElevatorAction-v0", "ElevatorAction-v4",
    "ElevatorActionNoFrameskip-v0", "ElevatorActionNoFrameskip-v4", "Enduro-v0", "Enduro-v4", "EnduroNoFrameskip-v0",
    "EnduroNoFrameskip-v4", "FishingDerby-v0", "FishingDerby-v4", "FishingDerbyNoFrameskip-v0",
    "FishingDerbyNoFrameskip-v4", "Freeway-v0", "Freeway-v4", "FreewayNoFrameskip-v0", "FreewayNoFrameskip-v4",
    "Frostbite-v0", "Frostbite-v4", "FrostbiteNoFrameskip-v0", "FrostbiteNoFrameskip-v4", "FrozenLake-v1",
    "FrozenLake8x8-v1", "Gopher-v0", "Gopher-v4", "GopherNoFrameskip-v0", "GopherNoFrameskip-v4", "Gravitar-v0",
    "Gravitar-v4", "GravitarNoFrameskip-v0", "GravitarNoFrameskip-v4", "HalfCheetah-v4", "HalfCheetah-v5", "Hero-v0",
    "Hero-v4", "HeroNoFrameskip-v0", "HeroNoFrameskip-v4", "Hopper-v4", "Hopper-v5", "Humanoid-v4", "Humanoid-v5",
    "HumanoidStandup-v4", "HumanoidStandup-v5", "IceHockey-v0", "IceHockey-v4", "IceHockeyNoFrameskip-v0",
    "IceHockeyNoFrameskip-v4",
]

KnownIds2: TypeAlias = Literal[
    "InvertedDoublePendulum-v4", "InvertedDoublePendulum-v5", "InvertedPendulum-v4", "InvertedPendulum-v5",
    "Jamesbond-v0", "Jamesbond-v4", "JamesbondNoFrameskip-v0", "JamesbondNoFrameskip-v4", "JourneyEscape-v0",
    "JourneyEscape-v4", "JourneyEscapeNoFrameskip-v0", "JourneyEscapeNoFrameskip-v4", "Kangaroo-v0", "Kangaroo-v4",
    "KangarooNoFrameskip-v0", "KangarooNoFrameskip-v4", "Krull-v0", "Krull-v4", "KrullNoFrameskip-v0",
    "KrullNoFrameskip-v4", "KungFuMaster-v0", "KungFuMaster-v4", "KungFuMasterNoFrameskip-v0",
    "KungFuMasterNoFrameskip-v4", "LunarLander-v3", "LunarLanderContinuous-v3", "MontezumaRevenge-v0",
    "MontezumaRevenge-v4", "MontezumaRevengeNoFrameskip-v0", "MontezumaRevengeNoFrameskip-v4", "MountainCar-v0",
    "MountainCarContinuous-v0", "MsPacman-v0", "MsPacman-v4", "MsPacmanNoFrameskip-v0", "MsPacmanNoFrameskip-v4",
    "NameThisGame-v0", "NameThisGame-v4", "NameThisGameNoFrameskip-v0", "NameThisGameNoFrameskip-v4", "Pendulum-v1",
    "Phoenix-v0", "Phoenix-v4", "PhoenixNoFrameskip-v0", "PhoenixNoFrameskip-v4", "Pitfall-v0", "Pitfall-v4",
    "PitfallNoFrameskip-v0", "PitfallNoFrameskip-v4", "Pong-v0", "Pong-v4", "PongNoFrameskip-v0", "PongNoFrameskip-v4",
    "Pooyan-v0", "Pooyan-v4", "PooyanNoFrameskip-v0", "PooyanNoFrameskip-v4", "PrivateEye-v0", "PrivateEye-v4",
    "PrivateEyeNoFrameskip-v0", "PrivateEyeNoFrameskip-v4", "Pusher-v5", "Qbert-v0", "Qbert-v4", "QbertNoFrameskip-v0",
    "QbertNoFrameskip-v4", "Reacher-v4", "Reacher-v5", "Riverraid-v0", "Riverraid-v4", "RiverraidNoFrameskip-v0",
    "RiverraidNoFrameskip-v4", "RoadRunner-v0", "RoadRunner-v4", "RoadRunnerNoFrameskip-v0",
    "RoadRunnerNoFrameskip-v4", "Robotank-v0", "Robotank-v4", "RobotankNoFrameskip-v0", "RobotankNoFrameskip-v4",
    "Seaquest-v0", "Seaquest-v4", "SeaquestNoFrameskip-v0", "SeaquestNoFrameskip-v4", "Skiing-v0", "Skiing-v4",
    "SkiingNoFrameskip-v0", "SkiingNoFrameskip-v4", "Solaris-v0", "Solaris-v4", "SolarisNoFrameskip-v0",
    "SolarisNoFrameskip-v4", "SpaceInvaders-v0", "SpaceInvaders-v4", "SpaceInvadersNoFrameskip-v0",
    "SpaceInvadersNoFrameskip-v4", "StarGunner-v0", "StarGunner-v4", "StarGunnerNoFrameskip-v0",
    "StarGunnerNoFrameskip-v4", "Swimmer-v4", "Swimmer-v5", "Taxi-v3", "Taxi-v4", "Tennis-v0", "Tennis-v4",
    "TennisNoFrameskip-v0", "TennisNoFrameskip-v4", "TimePilot-v0", "TimePilot-v4", "TimePilotNoFrameskip-v0",
    "TimePilotNoFrameskip-v4", "Tutankham-v0", "Tutankham-v4", "TutankhamNoFrameskip-v0", "TutankhamNoFrameskip-v4",
    "UpNDown-v0", "UpNDown-v4", "UpNDownNoFrameskip-v0", "UpNDownNoFrameskip-v4", "Venture-v0", "Venture-v4",
    "VentureNoFrameskip-v0", "VentureNoFrameskip-v4", "VideoPinball-v0", "VideoPinball-v4",
    "VideoPinballNoFrameskip-v0", "VideoPinballNoFrameskip-v4", "Walker2d-v4", "Walker2d-v5", "WizardOfWor-v0",
    "WizardOfWor-v4", "WizardOfWorNoFrameskip-v0", "WizardOfWorNoFrameskip-v4", "YarsRevenge-v0", "YarsRevenge-v4",
    "YarsRevengeNoFrameskip-v0", "YarsRevengeNoFrameskip-v4", "Zaxxon-v0", "Zaxxon-v4", "ZaxxonNoFrameskip-v0",
    "ZaxxonNoFrameskip-v4",
]

ToyTextIds: TypeAlias = Literal[
    "CliffWalking-v0", "CliffWalking-v1", "CliffWalkingSlippery-v1", "FrozenLake-v1", "FrozenLake8x8-v1", "Taxi-v3",
    "Taxi-v4",
]

AtariIds: TypeAlias = Literal[
    "ALE/Adventure-v5", "ALE/AirRaid-v5", "ALE/Alien-v5", "ALE/Amidar-v5", "ALE/Assault-v5", "ALE/Asterix-v5",
    "ALE/Asteroids-v5", "ALE/Atlantis-v5", "ALE/Atlantis2-v5", "ALE/Backgammon-v5", "ALE/BankHeist-v5",
    "ALE/BasicMath-v5", "ALE/BattleZone-v5", "ALE/BeamRider-v5", "ALE/Berzerk-v5", "ALE/Blackjack-v5",
    "ALE/Bowling-v5", "ALE/Boxing-v5", "ALE/Breakout-v5", "ALE/Carnival-v5", "ALE/Casino-v5", "ALE/Centipede-v5",
    "ALE/ChopperCommand-v5", "ALE/CrazyClimber-v5", "ALE/Crossbow-v5", "ALE/Darkchambers-v5", "ALE/Defender-v5",
    "ALE/DemonAttack-v5", "ALE/DonkeyKong-v5", "ALE/DoubleDunk-v5", "ALE/Earthworld-v5", "ALE/ElevatorAction-v5",
    "ALE/Enduro-v5", "ALE/Entombed-v5", "ALE/Et-v5", "ALE/FishingDerby-v5", "ALE/FlagCapture-v5", "ALE/Freeway-v5",
    "ALE/Frogger-v5", "ALE/Frostbite-v5", "ALE/Galaxian-v5", "ALE/Gopher-v5", "ALE/Gravitar-v5", "ALE/Hangman-v5",
    "ALE/HauntedHouse-v5", "ALE/Hero-v5", "ALE/HumanCannonball-v5", "ALE/IceHockey-v5", "ALE/Jamesbond-v5",
    "ALE/JourneyEscape-v5", "ALE/Kaboom-v5", "ALE/Kangaroo-v5", "ALE/KeystoneKapers-v5", "ALE/KingKong-v5",
    "ALE/Klax-v5", "ALE/Koolaid-v5", "ALE/Krull-v5", "ALE/KungFuMaster-v5", "ALE/LaserGates-v5", "ALE/LostLuggage-v5",
    "ALE/MarioBros-v5", "ALE/MiniatureGolf-v5", "ALE/MontezumaRevenge-v5", "ALE/MrDo-v5", "ALE/MsPacman-v5",
    "ALE/NameThisGame-v5", "ALE/Othello-v5", "ALE/Pacman-v5", "ALE/Phoenix-v5", "ALE/Pitfall-v5", "ALE/Pitfall2-v5",
    "ALE/Pong-v5", "ALE/Pooyan-v5", "ALE/PrivateEye-v5", "ALE/Qbert-v5", "ALE/Riverraid-v5", "ALE/RoadRunner-v5",
    "ALE/Robotank-v5", "ALE/Seaquest-v5", "ALE/SirLancelot-v5", "ALE/Skiing-v5", "ALE/Solaris-v5",
    "ALE/SpaceInvaders-v5", "ALE/SpaceWar-v5", "ALE/StarGunner-v5", "ALE/Superman-v5", "ALE/Surround-v5",
    "ALE/Tennis-v5", "ALE/Tetris-v5", "ALE/TicTacToe3D-v5", "ALE/TimePilot-v5", "ALE/Trondead-v5", "ALE/Turmoil-v5",
    "ALE/Tutankham-v5", "ALE/UpNDown-v5", "ALE/Venture-v5", "ALE/VideoCheckers-v5", "ALE/VideoChess-v5",
    "ALE/VideoCube-v5", "ALE/VideoPinball-v5", "ALE/WizardOfWor-v5", "ALE/WordZapper-v5", "ALE/YarsRevenge-v5",
    "ALE/Zaxxon-v5", "Adventure-v0", "Adventure-v4", "AdventureNoFrameskip-v0", "AdventureNoFrameskip-v4",
    "AirRaid-v0", "AirRaid-v4", "AirRaidNoFrameskip-v0", "AirRaidNoFrameskip-v4", "Alien-v0", "Alien-v4",
    "AlienNoFrameskip-v0", "AlienNoFrameskip-v4", "Amidar-v0", "Amidar-v4", "AmidarNoFrameskip-v0",
    "AmidarNoFrameskip-v4", "Assault-v0", "Assault-v4", "AssaultNoFrameskip-v0", "AssaultNoFrameskip-v4", "Asterix-v0",
    "Asterix-v4", "AsterixNoFrameskip-v0", "AsterixNoFrameskip-v4", "Asteroids-v0", "Asteroids-v4",
    "AsteroidsNoFrameskip-v0", "AsteroidsNoFrameskip-v4", "Atlantis-v0", "Atlantis-v4", "AtlantisNoFrameskip-v0",
    "AtlantisNoFrameskip-v4", "BankHeist-v0", "BankHeist-v4", "BankHeistNoFrameskip-v0", "BankHeistNoFrameskip-v4",
    "BattleZone-v0", "BattleZone-v4", "BattleZoneNoFrameskip-v0", "BattleZoneNoFrameskip-v4", "BeamRider-v0",
    "BeamRider-v4", "BeamRiderNoFrameskip-v0", "BeamRiderNoFrameskip-v4", "Berzerk-v0", "Berzerk-v4",
    "BerzerkNoFrameskip-v0", "BerzerkNoFrameskip-v4", "Bowling-v0", "Bowling-v4", "BowlingNoFrameskip-v0",
    "BowlingNoFrameskip-v4", "Boxing-v0", "Boxing-v4", "BoxingNoFrameskip-v0", "BoxingNoFrameskip-v4", "Breakout-v0",
    "Breakout-v4", "BreakoutNoFrameskip-v0", "BreakoutNoFrameskip-v4", "Carnival-v0", "Carnival-v4",
    "CarnivalNoFrameskip-v0", "CarnivalNoFrameskip-v4", "Centipede-v0", "Centipede-v4", "CentipedeNoFrameskip-v0",
    "CentipedeNoFrameskip-v4", "ChopperCommand-v0", "ChopperCommand-v4", "ChopperCommandNoFrameskip-v0",
    "ChopperCommandNoFrameskip-v4", "CrazyClimber-v0", "CrazyClimber-v4", "CrazyClimberNoFrameskip-v0",
    "CrazyClimberNoFrameskip-v4", "Defender-v0", "Defender-v4", "DefenderNoFrameskip-v0", "DefenderNoFrameskip-v4",
    "DemonAttack-v0", "DemonAttack-v4", "DemonAttackNoFrameskip-v0", "DemonAttackNoFrameskip-v4", "DoubleDunk-v0",
    "DoubleDunk-v4", "DoubleDunkNoFrameskip-v0", "DoubleDunkNoFrameskip-v4", "ElevatorAction-v0", "ElevatorAction-v4",
    "ElevatorActionNoFrameskip-v0", "ElevatorActionNoFrameskip-v4", "Enduro-v0", "Enduro-v4", "EnduroNoFrameskip-v0",
    "EnduroNoFrameskip-v4", "FishingDerby-v0", "FishingDerby-v4", "FishingDerbyNoFrameskip-v0",
    "FishingDerbyNoFrameskip-v4", "Freeway-v0", "Freeway-v4", "FreewayNoFrameskip-v0", "FreewayNoFrameskip-v4",
    "Frostbite-v0", "Frostbite-v4", "FrostbiteNoFrameskip-v0", "FrostbiteNoFrameskip-v4", "Gopher-v0", "Gopher-v4",
    "GopherNoFrameskip-v0", "GopherNoFrameskip-v4", "Gravitar-v0", "Gravitar-v4", "GravitarNoFrameskip-v0",
    "GravitarNoFrameskip-v4", "Hero-v0", "Hero-v4", "HeroNoFrameskip-v0", "HeroNoFrameskip-v4", "IceHockey-v0",
    "IceHockey-v4", "IceHockeyNoFrameskip-v0", "IceHockeyNoFrameskip-v4", "Jamesbond-v0", "Jamesbond-v4",
    "JamesbondNoFrameskip-v0", "JamesbondNoFrameskip-v4", "JourneyEscape-v0", "JourneyEscape-v4",
    "JourneyEscapeNoFrameskip-v0", "JourneyEscapeNoFrameskip-v4", "Kangaroo-v0", "Kangaroo-v4",
    "KangarooNoFrameskip-v0", "KangarooNoFrameskip-v4", "Krull-v0", "Krull-v4", "KrullNoFrameskip-v0",
    "KrullNoFrameskip-v4", "KungFuMaster-v0", "KungFuMaster-v4", "KungFuMasterNoFrameskip-v0",
    "KungFuMasterNoFrameskip-v4", "MontezumaRevenge-v0", "MontezumaRevenge-v4",
]

AtariIds2: TypeAlias = Literal[
    "MontezumaRevengeNoFrameskip-v0", "MontezumaRevengeNoFrameskip-v4", "MsPacman-v0", "MsPacman-v4",
    "MsPacmanNoFrameskip-v0", "MsPacmanNoFrameskip-v4", "NameThisGame-v0", "NameThisGame-v4",
    "NameThisGameNoFrameskip-v0", "NameThisGameNoFrameskip-v4", "Phoenix-v0", "Phoenix-v4", "PhoenixNoFrameskip-v0",
    "PhoenixNoFrameskip-v4", "Pitfall-v0", "Pitfall-v4", "PitfallNoFrameskip-v0", "PitfallNoFrameskip-v4", "Pong-v0",
    "Pong-v4", "PongNoFrameskip-v0", "PongNoFrameskip-v4", "Pooyan-v0", "Pooyan-v4", "PooyanNoFrameskip-v0",
    "PooyanNoFrameskip-v4", "PrivateEye-v0", "PrivateEye-v4", "PrivateEyeNoFrameskip-v0", "PrivateEyeNoFrameskip-v4",
    "Qbert-v0", "Qbert-v4", "QbertNoFrameskip-v0", "QbertNoFrameskip-v4", "Riverraid-v0", "Riverraid-v4",
    "RiverraidNoFrameskip-v0", "RiverraidNoFrameskip-v4", "RoadRunner-v0", "RoadRunner-v4", "RoadRunnerNoFrameskip-v0",
    "RoadRunnerNoFrameskip-v4", "Robotank-v0", "Robotank-v4", "RobotankNoFrameskip-v0", "RobotankNoFrameskip-v4",
    "Seaquest-v0", "Seaquest-v4", "SeaquestNoFrameskip-v0", "SeaquestNoFrameskip-v4", "Skiing-v0", "Skiing-v4",
    "SkiingNoFrameskip-v0", "SkiingNoFrameskip-v4", "Solaris-v0", "Solaris-v4", "SolarisNoFrameskip-v0",
    "SolarisNoFrameskip-v4", "SpaceInvaders-v0", "SpaceInvaders-v4", "SpaceInvadersNoFrameskip-v0",
    "SpaceInvadersNoFrameskip-v4", "StarGunner-v0", "StarGunner-v4", "StarGunnerNoFrameskip-v0",
    "StarGunnerNoFrameskip-v4", "Tennis-v0", "Tennis-v4", "TennisNoFrameskip-v0", "TennisNoFrameskip-v4",
    "TimePilot-v0", "TimePilot-v4", "TimePilotNoFrameskip-v0", "TimePilotNoFrameskip-v4", "Tutankham-v0",
    "Tutankham-v4", "TutankhamNoFrameskip-v0", "TutankhamNoFrameskip-v4", "UpNDown-v0", "UpNDown-v4",
    "UpNDownNoFrameskip-v0", "UpNDownNoFrameskip-v4", "Venture-v0", "Venture-v4", "VentureNoFrameskip-v0",
    "VentureNoFrameskip-v4", "VideoPinball-v0", "VideoPinball-v4", "VideoPinballNoFrameskip-v0",
    "VideoPinballNoFrameskip-v4", "WizardOfWor-v0", "WizardOfWor-v4", "WizardOfWorNoFrameskip-v0",
    "WizardOfWorNoFrameskip-v4", "YarsRevenge-v0", "YarsRevenge-v4", "YarsRevengeNoFrameskip-v0",
    "YarsRevengeNoFrameskip-v4", "Zaxxon-v0", "Zaxxon-v4", "ZaxxonNoFrameskip-v0", "ZaxxonNoFrameskip-v4",
]

ClassicControlIds: TypeAlias = Literal[
    "Acrobot-v1", "CartPole-v0", "CartPole-v1", "MountainCar-v0",
]

MuJoCoIds: TypeAlias = Literal[
    "Ant-v4", "Ant-v5", "HalfCheetah-v4", "HalfCheetah-v5", "Hopper-v4", "Hopper-v5", "Humanoid-v4", "Humanoid-v5",
    "HumanoidStandup-v4", "HumanoidStandup-v5", "InvertedDoublePendulum-v4", "InvertedDoublePendulum-v5",
    "InvertedPendulum-v4", "InvertedPendulum-v5", "Pusher-v5", "Reacher-v4", "Reacher-v5", "Swimmer-v4", "Swimmer-v5",
    "Walker2d-v4", "Walker2d-v5",
]

RetiredIds: TypeAlias = Literal[
    "ALE/Adventure-v4", "ALE/AirRaid-v4", "ALE/Alien-v4", "ALE/Amidar-v4", "ALE/Assault-v4", "ALE/Asterix-v4",
    "ALE/Asteroids-v4", "ALE/Atlantis-v4", "ALE/Atlantis2-v4", "ALE/Backgammon-v4", "ALE/BankHeist-v4",
    "ALE/BasicMath-v4", "ALE/BattleZone-v4", "ALE/BeamRider-v4", "ALE/Berzerk-v4", "ALE/Blackjack-v4",
    "ALE/Bowling-v4", "ALE/Boxing-v4", "ALE/Breakout-v4", "ALE/Carnival-v4", "ALE/Casino-v4", "ALE/Centipede-v4",
    "ALE/ChopperCommand-v4", "ALE/CrazyClimber-v4", "ALE/Crossbow-v4", "ALE/Darkchambers-v4", "ALE/Defender-v4",
    "ALE/DemonAttack-v4", "ALE/DonkeyKong-v4", "ALE/DoubleDunk-v4", "ALE/Earthworld-v4", "ALE/ElevatorAction-v4",
    "ALE/Enduro-v4", "ALE/Entombed-v4", "ALE/Et-v4", "ALE/FishingDerby-v4", "ALE/FlagCapture-v4", "ALE/Freeway-v4",
    "ALE/Frogger-v4", "ALE/Frostbite-v4", "ALE/Galaxian-v4", "ALE/Gopher-v4", "ALE/Gravitar-v4", "ALE/Hangman-v4",
    "ALE/HauntedHouse-v4", "ALE/Hero-v4", "ALE/HumanCannonball-v4", "ALE/IceHockey-v4", "ALE/Jamesbond-v4",
    "ALE/JourneyEscape-v4", "ALE/Kaboom-v4", "ALE/Kangaroo-v4", "ALE/KeystoneKapers-v4", "ALE/KingKong-v4",
    "ALE/Klax-v4", "ALE/Koolaid-v4", "ALE/Krull-v4", "ALE/KungFuMaster-v4", "ALE/LaserGates-v4", "ALE/LostLuggage-v4",
    "ALE/MarioBros-v4", "ALE/MiniatureGolf-v4", "ALE/MontezumaRevenge-v4", "ALE/MrDo-v4", "ALE/MsPacman-v4",
    "ALE/NameThisGame-v4", "ALE/Othello-v4", "ALE/Pacman-v4", "ALE/Phoenix-v4", "ALE/Pitfall-v4", "ALE/Pitfall2-v4",
    "ALE/Pong-v4", "ALE/Pooyan-v4", "ALE/PrivateEye-v4", "ALE/Qbert-v4", "ALE/Riverraid-v4", "ALE/RoadRunner-v4",
    "ALE/Robotank-v4", "ALE/Seaquest-v4", "ALE/SirLancelot-v4", "ALE/Skiing-v4", "ALE/Solaris-v4",
    "ALE/SpaceInvaders-v4", "ALE/SpaceWar-v4", "ALE/StarGunner-v4", "ALE/Superman-v4", "ALE/Surround-v4",
    "ALE/Tennis-v4", "ALE/Tetris-v4", "ALE/TicTacToe3D-v4", "ALE/TimePilot-v4", "ALE/Trondead-v4", "ALE/Turmoil-v4",
    "ALE/Tutankham-v4", "ALE/UpNDown-v4", "ALE/Venture-v4", "ALE/VideoCheckers-v4", "ALE/VideoChess-v4",
    "ALE/VideoCube-v4", "ALE/VideoPinball-v4", "ALE/WizardOfWor-v4", "ALE/WordZapper-v4", "ALE/YarsRevenge-v4",
    "ALE/Zaxxon-v4", "Acrobot-v0", "Ant-v0", "Ant-v1", "BipedalWalker-v0", "BipedalWalker-v1", "BipedalWalker-v2",
    "BipedalWalkerHardcore-v0", "BipedalWalkerHardcore-v1", "BipedalWalkerHardcore-v2", "Blackjack-v0", "CarRacing-v0",
    "CarRacing-v1", "CarRacing-v2", "CliffWalkingSlippery-v0", "FrozenLake-v0", "FrozenLake8x8-v0", "HalfCheetah-v0",
    "HalfCheetah-v1", "Hopper-v0", "Hopper-v1", "Humanoid-v0", "Humanoid-v1", "HumanoidStandup-v0",
    "HumanoidStandup-v1", "HumanoidStandup-v3", "InvertedDoublePendulum-v0", "InvertedDoublePendulum-v1",
    "InvertedDoublePendulum-v3", "InvertedPendulum-v0", "InvertedPendulum-v1", "InvertedPendulum-v3", "LunarLander-v0",
    "LunarLander-v1", "LunarLander-v2", "LunarLanderContinuous-v0", "LunarLanderContinuous-v1",
    "LunarLanderContinuous-v2", "Pendulum-v0", "Pusher-v0", "Pusher-v1", "Pusher-v3", "Reacher-v0", "Reacher-v1",
    "Reacher-v3", "Swimmer-v0", "Swimmer-v1", "Taxi-v0", "Taxi-v1", "Taxi-v2", "Walker2d-v0", "Walker2d-v1",
]

MiscasedIds: TypeAlias = Literal[
    "ACROBOT-v1", "ALE/Airraid-v5", "ALE/Bankheist-v5", "ALE/Basicmath-v5", "ALE/Battlezone-v5", "ALE/Beamrider-v5",
    "ALE/Choppercommand-v5", "ALE/Crazyclimber-v5", "ALE/Demonattack-v5", "ALE/Donkeykong-v5", "ALE/Doubledunk-v5",
    "ALE/Elevatoraction-v5", "ALE/Fishingderby-v5", "ALE/Flagcapture-v5", "ALE/Hauntedhouse-v5",
    "ALE/Humancannonball-v5", "ALE/Icehockey-v5", "ALE/Journeyescape-v5", "ALE/Keystonekapers-v5", "ALE/Kingkong-v5",
    "ALE/Kungfumaster-v5", "ALE/Lasergates-v5", "ALE/Lostluggage-v5", "ALE/Mariobros-v5", "ALE/Miniaturegolf-v5",
    "ALE/Montezumarevenge-v5", "ALE/Mrdo-v5", "ALE/Mspacman-v5", "ALE/Namethisgame-v5", "ALE/Privateeye-v5",
    "ALE/Roadrunner-v5", "ALE/Sirlancelot-v5", "ALE/Spaceinvaders-v5", "ALE/Spacewar-v5", "ALE/Stargunner-v5",
    "ALE/Tictactoe3d-v5", "ALE/Timepilot-v5", "ALE/Upndown-v5", "ALE/Videocheckers-v5", "ALE/Videochess-v5",
    "ALE/Videocube-v5", "ALE/Videopinball-v5", "ALE/Wizardofwor-v5", "ALE/Wordzapper-v5", "ALE/Yarsrevenge-v5",
    "ALE/adventure-v5", "ALE/airraid-v5", "ALE/alien-v5", "ALE/amidar-v5", "ALE/assault-v5", "ALE/asterix-v5",
    "ALE/asteroids-v5", "ALE/atlantis-v5", "ALE/atlantis2-v5", "ALE/backgammon-v5", "ALE/bankheist-v5",
    "ALE/basicmath-v5", "ALE/battlezone-v5", "ALE/beamrider-v5", "ALE/berzerk-v5", "ALE/blackjack-v5",
    "ALE/bowling-v5", "ALE/boxing-v5", "ALE/breakout-v5", "ALE/carnival-v5", "ALE/casino-v5", "ALE/centipede-v5",
    "ALE/choppercommand-v5", "ALE/crazyclimber-v5", "ALE/crossbow-v5", "ALE/darkchambers-v5", "ALE/defender-v5",
    "ALE/demonattack-v5", "ALE/donkeykong-v5", "ALE/doubledunk-v5", "ALE/earthworld-v5", "ALE/elevatoraction-v5",
    "ALE/enduro-v5", "ALE/entombed-v5", "ALE/et-v5", "ALE/fishingderby-v5", "ALE/flagcapture-v5", "ALE/freeway-v5",
    "ALE/frogger-v5", "ALE/frostbite-v5", "ALE/galaxian-v5", "ALE/gopher-v5", "ALE/gravitar-v5", "ALE/hangman-v5",
    "ALE/hauntedhouse-v5", "ALE/hero-v5", "ALE/humancannonball-v5", "ALE/icehockey-v5", "ALE/jamesbond-v5",
    "ALE/journeyescape-v5", "ALE/kaboom-v5", "ALE/kangaroo-v5", "ALE/keystonekapers-v5", "ALE/kingkong-v5",
    "ALE/klax-v5", "ALE/koolaid-v5", "ALE/krull-v5", "ALE/kungfumaster-v5", "ALE/lasergates-v5", "ALE/lostluggage-v5",
    "ALE/mariobros-v5", "ALE/miniaturegolf-v5", "ALE/montezumarevenge-v5", "ALE/mrdo-v5", "ALE/mspacman-v5",
    "ALE/namethisgame-v5", "ALE/othello-v5", "ALE/pacman-v5", "ALE/phoenix-v5", "ALE/pitfall-v5", "ALE/pitfall2-v5",
    "ALE/pong-v5", "ALE/pooyan-v5", "ALE/privateeye-v5", "ALE/qbert-v5", "ALE/riverraid-v5", "ALE/roadrunner-v5",
    "ALE/robotank-v5", "ALE/seaquest-v5", "ALE/sirlancelot-v5", "ALE/skiing-v5", "ALE/solaris-v5",
    "ALE/spaceinvaders-v5", "ALE/spacewar-v5", "ALE/stargunner-v5", "ALE/superman-v5", "ALE/surround-v5",
    "ALE/tennis-v5", "ALE/tetris-v5", "ALE/tictactoe3d-v5", "ALE/timepilot-v5", "ALE/trondead-v5", "ALE/turmoil-v5",
    "ALE/tutankham-v5", "ALE/upndown-v5", "ALE/venture-v5", "ALE/videocheckers-v5", "ALE/videochess-v5",
    "ALE/videocube-v5", "ALE/videopinball-v5", "ALE/wizardofwor-v5", "ALE/wordzapper-v5", "ALE/yarsrevenge-v5",
    "ALE/zaxxon-v5", "ANT-v4", "ANT-v5", "Acrobot-V1", "AdventureNoFrameSkip-v4", "Adventurenoframeskip-v4",
    "AirRaidNoFrameSkip-v4", "Airraid-v4", "Airraidnoframeskip-v4", "AlienNoFrameSkip-v4", "Aliennoframeskip-v4",
    "AmidarNoFrameSkip-v4", "Amidarnoframeskip-v4", "Ant-V4", "Ant-V5", "AssaultNoFrameSkip-v4",
    "Assaultnoframeskip-v4", "AsterixNoFrameSkip-v4", "Asterixnoframeskip-v4", "AsteroidsNoFrameSkip-v4",
    "Asteroidsnoframeskip-v4", "AtlantisNoFrameSkip-v4", "Atlantisnoframeskip-v4", "BIPEDALWALKER-v3",
    "BIPEDALWALKERHARDCORE-v3", "BLACKJACK-v1", "BankHeistNoFrameSkip-v4", "Bankheist-v4", "Bankheistnoframeskip-v4",
    "BattleZoneNoFrameSkip-v4", "Battlezone-v4", "Battlezonenoframeskip-v4", "BeamRiderNoFrameSkip-v4", "Beamrider-v4",
    "Beamridernoframeskip-v4", "BerzerkNoFrameSkip-v4", "Berzerknoframeskip-v4", "BipedalWalker-V3",
    "BipedalWalkerHardcore-V3", "Bipedalwalker-v3", "Bipedalwalkerhardcore-v3", "Blackjack-V1",
    "BowlingNoFrameSkip-v4", "Bowlingnoframeskip-v4", "BoxingNoFrameSkip-v4", "Boxingnoframeskip-v4",
    "BreakoutNoFrameSkip-v4", "Breakoutnoframeskip-v4", "CARRACING-v3", "CARTPOLE-v0", "CARTPOLE-v1",
    "CLIFFWALKING-v1", "CLIFFWALKINGSLIPPERY-v1", "CarRacing-V3", "CarnivalNoFrameSkip-v4", "Carnivalnoframeskip-v4",
    "Carracing-v3", "CartPole-V0", "CartPole-V1", "Cartpole-v0", "Cartpole-v1", "CentipedeNoFrameSkip-v4",
    "Centipedenoframeskip-v4", "ChopperCommandNoFrameSkip-v4", "Choppercommand-v4", "Choppercommandnoframeskip-v4",
    "CliffWalking-V1", "CliffWalkingSlippery-V1", "Cliffwalking-v1", "Cliffwalkingslippery-v1",
    "CrazyClimberNoFrameSkip-v4", "Crazyclimber-v4", "Crazyclimbernoframeskip-v4", "DefenderNoFrameSkip-v4",
    "Defendernoframeskip-v4", "DemonAttackNoFrameSkip-v4", "Demonattack-v4", "Demonattacknoframeskip-v4",
    "DoubleDunkNoFrameSkip-v4", "Doubledunk-v4", "Doubledunknoframeskip-v4", "ElevatorActionNoFrameSkip-v4",
    "Elevatoraction-v4", "Elevatoractionnoframeskip-v4", "EnduroNoFrameSkip-v4", "Enduronoframeskip-v4",
    "FROZENLAKE-v1", "FROZENLAKE8X8-v1", "FishingDerbyNoFrameSkip-v4", "Fishingderby-v4", "Fishingderbynoframeskip-v4",
    "FreewayNoFrameSkip-v4", "Freewaynoframeskip-v4", "FrostbiteNoFrameSkip-v4", "Frostbitenoframeskip-v4",
    "FrozenLake-V1", "FrozenLake8x8-V1", "Frozenlake-v1", "Frozenlake8x8-v1", "GopherNoFrameSkip-v4",
    "Gophernoframeskip-v4", "GravitarNoFrameSkip-v4",
]

MiscasedIds2: TypeAlias = Literal[
    "Gravitarnoframeskip-v4", "HALFCHEETAH-v4", "HALFCHEETAH-v5", "HOPPER-v4", "HOPPER-v5", "HUMANOID-v4",
    "HUMANOID-v5", "HUMANOIDSTANDUP-v4", "HUMANOIDSTANDUP-v5", "HalfCheetah-V4", "HalfCheetah-V5", "Halfcheetah-v4",
    "Halfcheetah-v5", "HeroNoFrameSkip-v4", "Heronoframeskip-v4", "Hopper-V4", "Hopper-V5", "Humanoid-V4",
    "Humanoid-V5", "HumanoidStandup-V4", "HumanoidStandup-V5", "Humanoidstandup-v4", "Humanoidstandup-v5",
    "INVERTEDDOUBLEPENDULUM-v4", "INVERTEDDOUBLEPENDULUM-v5", "INVERTEDPENDULUM-v4", "INVERTEDPENDULUM-v5",
    "IceHockeyNoFrameSkip-v4", "Icehockey-v4", "Icehockeynoframeskip-v4", "InvertedDoublePendulum-V4",
    "InvertedDoublePendulum-V5", "InvertedPendulum-V4", "InvertedPendulum-V5", "Inverteddoublependulum-v4",
    "Inverteddoublependulum-v5", "Invertedpendulum-v4", "Invertedpendulum-v5", "JamesbondNoFrameSkip-v4",
    "Jamesbondnoframeskip-v4", "JourneyEscapeNoFrameSkip-v4", "Journeyescape-v4", "Journeyescapenoframeskip-v4",
    "KangarooNoFrameSkip-v4", "Kangaroonoframeskip-v4", "KrullNoFrameSkip-v4", "Krullnoframeskip-v4",
    "KungFuMasterNoFrameSkip-v4", "Kungfumaster-v4", "Kungfumasternoframeskip-v4", "LUNARLANDER-v3",
    "LUNARLANDERCONTINUOUS-v3", "LunarLander-V3", "LunarLanderContinuous-V3", "Lunarlander-v3",
    "Lunarlandercontinuous-v3", "MOUNTAINCAR-v0", "MOUNTAINCARCONTINUOUS-v0", "MontezumaRevengeNoFrameSkip-v4",
    "Montezumarevenge-v4", "Montezumarevengenoframeskip-v4", "MountainCar-V0", "MountainCarContinuous-V0",
    "Mountaincar-v0", "Mountaincarcontinuous-v0", "MsPacmanNoFrameSkip-v4", "Mspacman-v4", "Mspacmannoframeskip-v4",
    "NameThisGameNoFrameSkip-v4", "Namethisgame-v4", "Namethisgamenoframeskip-v4", "PENDULUM-v1", "PUSHER-v5",
    "Pendulum-V1", "PhoenixNoFrameSkip-v4", "Phoenixnoframeskip-v4", "PitfallNoFrameSkip-v4", "Pitfallnoframeskip-v4",
    "PongNoFrameSkip-v4", "Pongnoframeskip-v4", "PooyanNoFrameSkip-v4", "Pooyannoframeskip-v4",
    "PrivateEyeNoFrameSkip-v4", "Privateeye-v4", "Privateeyenoframeskip-v4", "Pusher-V5", "QbertNoFrameSkip-v4",
    "Qbertnoframeskip-v4", "REACHER-v4", "REACHER-v5", "Reacher-V4", "Reacher-V5", "RiverraidNoFrameSkip-v4",
    "Riverraidnoframeskip-v4", "RoadRunnerNoFrameSkip-v4", "Roadrunner-v4", "Roadrunnernoframeskip-v4",
    "RobotankNoFrameSkip-v4", "Robotanknoframeskip-v4", "SWIMMER-v4", "SWIMMER-v5", "SeaquestNoFrameSkip-v4",
    "Seaquestnoframeskip-v4", "SkiingNoFrameSkip-v4", "Skiingnoframeskip-v4", "SolarisNoFrameSkip-v4",
    "Solarisnoframeskip-v4", "SpaceInvadersNoFrameSkip-v4", "Spaceinvaders-v4", "Spaceinvadersnoframeskip-v4",
    "StarGunnerNoFrameSkip-v4", "Stargunner-v4", "Stargunnernoframeskip-v4", "Swimmer-V4", "Swimmer-V5", "TAXI-v4",
    "Taxi-V4", "TennisNoFrameSkip-v4", "Tennisnoframeskip-v4", "TimePilotNoFrameSkip-v4", "Timepilot-v4",
    "Timepilotnoframeskip-v4", "TutankhamNoFrameSkip-v4", "Tutankhamnoframeskip-v4", "UpNDownNoFrameSkip-v4",
    "Upndown-v4", "Upndownnoframeskip-v4", "VentureNoFrameSkip-v4", "Venturenoframeskip-v4",
    "VideoPinballNoFrameSkip-v4", "Videopinball-v4", "Videopinballnoframeskip-v4", "WALKER2D-v4", "WALKER2D-v5",
    "Walker2D-v4", "Walker2D-v5", "Walker2d-V4", "Walker2d-V5", "WizardOfWorNoFrameSkip-v4", "Wizardofwor-v4",
    "Wizardofwornoframeskip-v4", "YarsRevengeNoFrameSkip-v4", "Yarsrevenge-v4", "Yarsrevengenoframeskip-v4",
    "ZaxxonNoFrameSkip-v4", "Zaxxonnoframeskip-v4", "acrobot-v1", "adventure-v4", "adventurenoframeskip-v4",
    "airraid-v4", "airraidnoframeskip-v4", "alien-v4", "aliennoframeskip-v4", "amidar-v4", "amidarnoframeskip-v4",
    "ant-v4", "ant-v5", "assault-v4", "assaultnoframeskip-v4", "asterix-v4", "asterixnoframeskip-v4", "asteroids-v4",
    "asteroidsnoframeskip-v4", "atlantis-v4", "atlantisnoframeskip-v4", "bankheist-v4", "bankheistnoframeskip-v4",
    "battlezone-v4", "battlezonenoframeskip-v4", "beamrider-v4", "beamridernoframeskip-v4", "berzerk-v4",
    "berzerknoframeskip-v4", "bipedalWalker-v3", "bipedalWalkerHardcore-v3", "bipedalwalker-v3",
    "bipedalwalkerhardcore-v3", "blackjack-v1", "bowling-v4", "bowlingnoframeskip-v4", "boxing-v4",
    "boxingnoframeskip-v4", "breakout-v4", "breakoutnoframeskip-v4", "carRacing-v3", "carnival-v4",
    "carnivalnoframeskip-v4", "carracing-v3", "cartPole-v0", "cartPole-v1", "cartpole-v0", "cartpole-v1",
    "centipede-v4", "centipedenoframeskip-v4", "choppercommand-v4", "choppercommandnoframeskip-v4", "cliffWalking-v1",
    "cliffWalkingSlippery-v1", "cliffwalking-v1", "cliffwalkingslippery-v1", "crazyclimber-v4",
    "crazyclimbernoframeskip-v4", "defender-v4", "defendernoframeskip-v4", "demonattack-v4",
    "demonattacknoframeskip-v4", "doubledunk-v4", "doubledunknoframeskip-v4", "elevatoraction-v4",
    "elevatoractionnoframeskip-v4", "enduro-v4", "enduronoframeskip-v4", "fishingderby-v4",
    "fishingderbynoframeskip-v4", "freeway-v4", "freewaynoframeskip-v4", "frostbite-v4", "frostbitenoframeskip-v4",
    "frozenLake-v1", "frozenLake8x8-v1", "frozenlake-v1", "frozenlake8x8-v1", "gopher-v4", "gophernoframeskip-v4",
    "gravitar-v4", "gravitarnoframeskip-v4", "halfCheetah-v4", "halfCheetah-v5", "halfcheetah-v4", "halfcheetah-v5",
    "hero-v4", "heronoframeskip-v4", "hopper-v4", "hopper-v5", "humanoid-v4", "humanoid-v5", "humanoidStandup-v4",
    "humanoidStandup-v5", "humanoidstandup-v4", "humanoidstandup-v5", "icehockey-v4", "icehockeynoframeskip-v4",
    "invertedDoublePendulum-v4", "invertedDoublePendulum-v5", "invertedPendulum-v4", "invertedPendulum-v5",
    "inverteddoublependulum-v4", "inverteddoublependulum-v5", "invertedpendulum-v4", "invertedpendulum-v5",
]

MiscasedIds3: TypeAlias = Literal[
    "jamesbond-v4", "jamesbondnoframeskip-v4", "journeyescape-v4", "journeyescapenoframeskip-v4", "kangaroo-v4",
    "kangaroonoframeskip-v4", "krull-v4", "krullnoframeskip-v4", "kungfumaster-v4", "kungfumasternoframeskip-v4",
    "lunarLander-v3", "lunarLanderContinuous-v3", "lunarlander-v3", "lunarlandercontinuous-v3", "montezumarevenge-v4",
    "montezumarevengenoframeskip-v4", "mountainCar-v0", "mountainCarContinuous-v0", "mountaincar-v0",
    "mountaincarcontinuous-v0", "mspacman-v4", "mspacmannoframeskip-v4", "namethisgame-v4",
    "namethisgamenoframeskip-v4", "pendulum-v1", "phoenix-v4", "phoenixnoframeskip-v4", "pitfall-v4",
    "pitfallnoframeskip-v4", "pong-v4", "pongnoframeskip-v4", "pooyan-v4", "pooyannoframeskip-v4", "privateeye-v4",
    "privateeyenoframeskip-v4", "pusher-v5", "qbert-v4", "qbertnoframeskip-v4", "reacher-v4", "reacher-v5",
    "riverraid-v4", "riverraidnoframeskip-v4", "roadrunner-v4", "roadrunnernoframeskip-v4", "robotank-v4",
    "robotanknoframeskip-v4", "seaquest-v4", "seaquestnoframeskip-v4", "skiing-v4", "skiingnoframeskip-v4",
    "solaris-v4", "solarisnoframeskip-v4", "spaceinvaders-v4", "spaceinvadersnoframeskip-v4", "stargunner-v4",
    "stargunnernoframeskip-v4", "swimmer-v4", "swimmer-v5", "taxi-v4", "tennis-v4", "tennisnoframeskip-v4",
    "timepilot-v4", "timepilotnoframeskip-v4", "tutankham-v4", "tutankhamnoframeskip-v4", "upndown-v4",
    "upndownnoframeskip-v4", "venture-v4", "venturenoframeskip-v4", "videopinball-v4", "videopinballnoframeskip-v4",
    "walker2d-v4", "walker2d-v5", "wizardofwor-v4", "wizardofwornoframeskip-v4", "yarsrevenge-v4",
    "yarsrevengenoframeskip-v4", "zaxxon-v4", "zaxxonnoframeskip-v4",
]

AtariIds3: TypeAlias = Literal[
    "ALE/Adventure-v5", "ALE/AirRaid-v5", "ALE/Alien-v5", "ALE/Amidar-v5", "ALE/Assault-v5", "ALE/Asterix-v5",
    "ALE/Asteroids-v5", "ALE/Atlantis-v5", "ALE/Atlantis2-v5", "ALE/Backgammon-v5", "ALE/BankHeist-v5",
    "ALE/BasicMath-v5", "ALE/BattleZone-v5", "ALE/BeamRider-v5", "ALE/Berzerk-v5", "ALE/Blackjack-v5",
    "ALE/Bowling-v5", "ALE/Boxing-v5", "ALE/Breakout-v5", "ALE/Carnival-v5", "ALE/Casino-v5", "ALE/Centipede-v5",
    "ALE/ChopperCommand-v5", "ALE/CrazyClimber-v5", "ALE/Crossbow-v5", "ALE/Darkchambers-v5", "ALE/Defender-v5",
    "ALE/DemonAttack-v5", "ALE/DonkeyKong-v5", "ALE/DoubleDunk-v5", "ALE/Earthworld-v5", "ALE/ElevatorAction-v5",
    "ALE/Enduro-v5", "ALE/Entombed-v5", "ALE/Et-v5", "ALE/FishingDerby-v5", "ALE/FlagCapture-v5", "ALE/Freeway-v5",
    "ALE/Frogger-v5", "ALE/Frostbite-v5", "ALE/Galaxian-v5", "ALE/Gopher-v5", "ALE/Gravitar-v5", "ALE/Hangman-v5",
    "ALE/HauntedHouse-v5", "ALE/Hero-v5", "ALE/HumanCannonball-v5", "ALE/IceHockey-v5", "ALE/Jamesbond-v5",
    "ALE/JourneyEscape-v5", "ALE/Kaboom-v5", "ALE/Kangaroo-v5", "ALE/KeystoneKapers-v5", "ALE/KingKong-v5",
    "ALE/Klax-v5", "ALE/Koolaid-v5", "ALE/Krull-v5", "ALE/KungFuMaster-v5", "ALE/LaserGates-v5", "ALE/LostLuggage-v5",
    "ALE/MarioBros-v5", "ALE/MiniatureGolf-v5", "ALE/MontezumaRevenge-v5", "ALE/MrDo-v5", "ALE/MsPacman-v5",
    "ALE/NameThisGame-v5", "ALE/Othello-v5", "ALE/Pacman-v5", "ALE/Phoenix-v5", "ALE/Pitfall-v5", "ALE/Pitfall2-v5",
    "ALE/Pong-v5", "ALE/Pooyan-v5", "ALE/PrivateEye-v5", "ALE/Qbert-v5", "ALE/Riverraid-v5", "ALE/RoadRunner-v5",
    "ALE/Robotank-v5", "ALE/Seaquest-v5", "ALE/SirLancelot-v5", "ALE/Skiing-v5", "ALE/Solaris-v5",
    "ALE/SpaceInvaders-v5", "ALE/SpaceWar-v5", "ALE/StarGunner-v5", "ALE/Superman-v5", "ALE/Surround-v5",
    "ALE/Tennis-v5", "ALE/Tetris-v5", "ALE/TicTacToe3D-v5", "ALE/TimePilot-v5", "ALE/Trondead-v5", "ALE/Turmoil-v5",
    "ALE/Tutankham-v5", "ALE/UpNDown-v5", "ALE/Venture-v5", "ALE/VideoCheckers-v5", "ALE/VideoChess-v5",
    "ALE/VideoCube-v5", "ALE/VideoPinball-v5", "ALE/WizardOfWor-v5", "ALE/WordZapper-v5", "ALE/YarsRevenge-v5",
    "ALE/Zaxxon-v5",
]

AtariIds4: TypeAlias = Literal[
    "Adventure-v0", "Adventure-v4", "AdventureNoFrameskip-v0", "AdventureNoFrameskip-v4", "AirRaid-v0", "AirRaid-v4",
    "AirRaidNoFrameskip-v0", "AirRaidNoFrameskip-v4", "Alien-v0", "Alien-v4", "AlienNoFrameskip-v0",
    "AlienNoFrameskip-v4", "Amidar-v0", "Amidar-v4", "AmidarNoFrameskip-v0", "AmidarNoFrameskip-v4", "Assault-v0",
    "Assault-v4", "AssaultNoFrameskip-v0", "AssaultNoFrameskip-v4", "Asterix-v0", "Asterix-v4",
    "AsterixNoFrameskip-v0", "AsterixNoFrameskip-v4", "Asteroids-v0", "Asteroids-v4", "AsteroidsNoFrameskip-v0",
    "AsteroidsNoFrameskip-v4", "Atlantis-v0", "Atlantis-v4", "AtlantisNoFrameskip-v0", "AtlantisNoFrameskip-v4",
    "BankHeist-v0", "BankHeist-v4", "BankHeistNoFrameskip-v0", "BankHeistNoFrameskip-v4", "BattleZone-v0",
    "BattleZone-v4", "BattleZoneNoFrameskip-v0", "BattleZoneNoFrameskip-v4", "BeamRider-v0", "BeamRider-v4",
    "BeamRiderNoFrameskip-v0", "BeamRiderNoFrameskip-v4", "Berzerk-v0", "Berzerk-v4", "BerzerkNoFrameskip-v0",
    "BerzerkNoFrameskip-v4", "Bowling-v0", "Bowling-v4", "BowlingNoFrameskip-v0", "BowlingNoFrameskip-v4", "Boxing-v0",
    "Boxing-v4", "BoxingNoFrameskip-v0", "BoxingNoFrameskip-v4", "Breakout-v0", "Breakout-v4",
    "BreakoutNoFrameskip-v0", "BreakoutNoFrameskip-v4", "Carnival-v0", "Carnival-v4", "CarnivalNoFrameskip-v0",
    "CarnivalNoFrameskip-v4", "Centipede-v0", "Centipede-v4", "CentipedeNoFrameskip-v0", "CentipedeNoFrameskip-v4",
    "ChopperCommand-v0", "ChopperCommand-v4", "ChopperCommandNoFrameskip-v0", "ChopperCommandNoFrameskip-v4",
    "CrazyClimber-v0", "CrazyClimber-v4", "CrazyClimberNoFrameskip-v0", "CrazyClimberNoFrameskip-v4", "Defender-v0",
    "Defender-v4", "DefenderNoFrameskip-v0", "DefenderNoFrameskip-v4", "DemonAttack-v0", "DemonAttack-v4",
    "DemonAttackNoFrameskip-v0", "DemonAttackNoFrameskip-v4", "DoubleDunk-v0", "DoubleDunk-v4",
    "DoubleDunkNoFrameskip-v0", "DoubleDunkNoFrameskip-v4", "ElevatorAction-v0", "ElevatorAction-v4",
    "ElevatorActionNoFrameskip-v0", "ElevatorActionNoFrameskip-v4", "Enduro-v0", "Enduro-v4", "EnduroNoFrameskip-v0",
    "EnduroNoFrameskip-v4", "FishingDerby-v0", "FishingDerby-v4", "FishingDerbyNoFrameskip-v0",
    "FishingDerbyNoFrameskip-v4", "Freeway-v0", "Freeway-v4", "FreewayNoFrameskip-v0", "FreewayNoFrameskip-v4",
    "Frostbite-v0", "Frostbite-v4", "FrostbiteNoFrameskip-v0", "FrostbiteNoFrameskip-v4", "Gopher-v0", "Gopher-v4",
    "GopherNoFrameskip-v0", "GopherNoFrameskip-v4", "Gravitar-v0", "Gravitar-v4", "GravitarNoFrameskip-v0",
    "GravitarNoFrameskip-v4", "Hero-v0", "Hero-v4", "HeroNoFrameskip-v0", "HeroNoFrameskip-v4", "IceHockey-v0",
    "IceHockey-v4", "IceHockeyNoFrameskip-v0", "IceHockeyNoFrameskip-v4", "Jamesbond-v0", "Jamesbond-v4",
    "JamesbondNoFrameskip-v0", "JamesbondNoFrameskip-v4", "JourneyEscape-v0", "JourneyEscape-v4",
    "JourneyEscapeNoFrameskip-v0", "JourneyEscapeNoFrameskip-v4", "Kangaroo-v0", "Kangaroo-v4",
    "KangarooNoFrameskip-v0", "KangarooNoFrameskip-v4", "Krull-v0", "Krull-v4", "KrullNoFrameskip-v0",
    "KrullNoFrameskip-v4", "KungFuMaster-v0", "KungFuMaster-v4", "KungFuMasterNoFrameskip-v0",
    "KungFuMasterNoFrameskip-v4", "MontezumaRevenge-v0", "MontezumaRevenge-v4", "MontezumaRevengeNoFrameskip-v0",
    "MontezumaRevengeNoFrameskip-v4", "MsPacman-v0", "MsPacman-v4", "MsPacmanNoFrameskip-v0", "MsPacmanNoFrameskip-v4",
    "NameThisGame-v0", "NameThisGame-v4", "NameThisGameNoFrameskip-v0", "NameThisGameNoFrameskip-v4", "Phoenix-v0",
    "Phoenix-v4", "PhoenixNoFrameskip-v0", "PhoenixNoFrameskip-v4", "Pitfall-v0", "Pitfall-v4",
    "PitfallNoFrameskip-v0", "PitfallNoFrameskip-v4", "Pong-v0", "Pong-v4", "PongNoFrameskip-v0", "PongNoFrameskip-v4",
    "Pooyan-v0", "Pooyan-v4", "PooyanNoFrameskip-v0", "PooyanNoFrameskip-v4", "PrivateEye-v0", "PrivateEye-v4",
    "PrivateEyeNoFrameskip-v0", "PrivateEyeNoFrameskip-v4", "Qbert-v0", "Qbert-v4", "QbertNoFrameskip-v0",
    "QbertNoFrameskip-v4", "Riverraid-v0", "Riverraid-v4", "RiverraidNoFrameskip-v0", "RiverraidNoFrameskip-v4",
    "RoadRunner-v0", "RoadRunner-v4", "RoadRunnerNoFrameskip-v0", "RoadRunnerNoFrameskip-v4", "Robotank-v0",
    "Robotank-v4", "RobotankNoFrameskip-v0", "RobotankNoFrameskip-v4", "Seaquest-v0", "Seaquest-v4",
    "SeaquestNoFrameskip-v0", "SeaquestNoFrameskip-v4", "Skiing-v0", "Skiing-v4", "SkiingNoFrameskip-v0",
    "SkiingNoFrameskip-v4", "Solaris-v0", "Solaris-v4", "SolarisNoFrameskip-v0", "SolarisNoFrameskip-v4",
    "SpaceInvaders-v0", "SpaceInvaders-v4", "SpaceInvadersNoFrameskip-v0", "SpaceInvadersNoFrameskip-v4",
    "StarGunner-v0", "StarGunner-v4", "StarGunnerNoFrameskip-v0", "StarGunnerNoFrameskip-v4", "Tennis-v0", "Tennis-v4",
    "TennisNoFrameskip-v0", "TennisNoFrameskip-v4", "TimePilot-v0", "TimePilot-v4", "TimePilotNoFrameskip-v0",
    "TimePilotNoFrameskip-v4", "Tutankham-v0", "Tutankham-v4", "TutankhamNoFrameskip-v0", "TutankhamNoFrameskip-v4",
    "UpNDown-v0", "UpNDown-v4", "UpNDownNoFrameskip-v0", "UpNDownNoFrameskip-v4", "Venture-v0", "Venture-v4",
    "VentureNoFrameskip-v0", "VentureNoFrameskip-v4", "VideoPinball-v0", "VideoPinball-v4",
    "VideoPinballNoFrameskip-v0", "VideoPinballNoFrameskip-v4", "WizardOfWor-v0", "WizardOfWor-v4",
    "WizardOfWorNoFrameskip-v0", "WizardOfWorNoFrameskip-v4", "YarsRevenge-v0", "YarsRevenge-v4",
    "YarsRevengeNoFrameskip-v0", "YarsRevengeNoFrameskip-v4", "Zaxxon-v0", "Zaxxon-v4", "ZaxxonNoFrameskip-v0",
    "ZaxxonNoFrameskip-v4",
]

# fmt: on

@overload
def make(id: str | EnvSpec, *args: Any, unpacked_options: object, **kwargs: Any) -> TypedEnv | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: str | EnvSpec,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: MisspeltRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: KnownIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: GuessedRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: KnownIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: GuessedRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: ToyTextIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    desc: object = ...,
    fickle_passenger: object = ...,
    fickle_probability: object = ...,
    is_rainy: object = ...,
    is_slippery: object = ...,
    map_name: object = ...,
    rainy_probability: object = ...,
    reward_schedule: object = ...,
    success_rate: object = ...,
) -> RenderingEnv[int, IntOrItem, Discrete, Discrete, Mode] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: ToyTextIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    desc: object = ...,
    fickle_passenger: object = ...,
    fickle_probability: object = ...,
    is_rainy: object = ...,
    is_slippery: object = ...,
    map_name: object = ...,
    rainy_probability: object = ...,
    reward_schedule: object = ...,
    success_rate: object = ...,
) -> TypedEnv[int, IntOrItem, Discrete, Discrete] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[
        np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete, Mode
    ]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[
        np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete, Mode
    ]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], FloatArray, Box[np.uint8], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], FloatArray, Box[np.uint8], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete, Mode]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: ClassicControlIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    goal_velocity: object = ...,
    sutton_barto_reward: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete, Mode]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: ClassicControlIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    goal_velocity: object = ...,
    sutton_barto_reward: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["BipedalWalker-v3", "BipedalWalkerHardcore-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    enable_wind: object = ...,
    gravity: object = ...,
    hardcore: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["BipedalWalker-v3", "BipedalWalkerHardcore-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    enable_wind: object = ...,
    gravity: object = ...,
    hardcore: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["MountainCarContinuous-v0", "Pendulum-v1"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    g: object = ...,
    goal_velocity: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["MountainCarContinuous-v0", "Pendulum-v1"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    g: object = ...,
    goal_velocity: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: MuJoCoIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    contact_cost_range: object = ...,
    contact_cost_weight: object = ...,
    contact_force_range: object = ...,
    ctrl_cost_weight: object = ...,
    default_camera_config: object = ...,
    exclude_current_positions_from_observation: object = ...,
    forward_reward_weight: object = ...,
    frame_skip: object = ...,
    healthy_angle_range: object = ...,
    healthy_reward: object = ...,
    healthy_state_range: object = ...,
    healthy_z_range: object = ...,
    impact_cost_range: object = ...,
    impact_cost_weight: object = ...,
    include_cfrc_ext_in_observation: object = ...,
    include_cinert_in_observation: object = ...,
    include_cvel_in_observation: object = ...,
    include_qfrc_actuator_in_observation: object = ...,
    main_body: object = ...,
    reset_noise_scale: object = ...,
    reward_control_weight: object = ...,
    reward_dist_weight: object = ...,
    reward_near_weight: object = ...,
    terminate_when_unhealthy: object = ...,
    uph_cost_weight: object = ...,
    use_contact_forces: object = ...,
    xml_file: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float64]], FloatArrayOrList, Box[np.float64], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: MuJoCoIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    contact_cost_range: object = ...,
    contact_cost_weight: object = ...,
    contact_force_range: object = ...,
    ctrl_cost_weight: object = ...,
    default_camera_config: object = ...,
    exclude_current_positions_from_observation: object = ...,
    forward_reward_weight: object = ...,
    frame_skip: object = ...,
    healthy_angle_range: object = ...,
    healthy_reward: object = ...,
    healthy_state_range: object = ...,
    healthy_z_range: object = ...,
    impact_cost_range: object = ...,
    impact_cost_weight: object = ...,
    include_cfrc_ext_in_observation: object = ...,
    include_cinert_in_observation: object = ...,
    include_cvel_in_observation: object = ...,
    include_qfrc_actuator_in_observation: object = ...,
    main_body: object = ...,
    reset_noise_scale: object = ...,
    reward_control_weight: object = ...,
    reward_dist_weight: object = ...,
    reward_near_weight: object = ...,
    terminate_when_unhealthy: object = ...,
    uph_cost_weight: object = ...,
    use_contact_forces: object = ...,
    xml_file: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float64]], FloatArrayOrList, Box[np.float64], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["Blackjack-v1"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    natural: object = ...,
    sab: object = ...,
) -> RenderingEnv[tuple[int, int, int], DiscreteActionOrItem, Tuple[Any], Discrete, Mode] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["Blackjack-v1"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: str | None = None,
    natural: object = ...,
    sab: object = ...,
) -> TypedEnv[tuple[int, int, int], DiscreteActionOrItem, Tuple[Any], Discrete] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[
        np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete, Mode
    ]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[
        np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete, Mode
    ]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: Mode,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> (
    RenderingEnv[
        np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete, Mode
    ]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> (
    TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], DiscreteActionOrItem, Box[np.uint8], Discrete] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: Mode,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete, Mode]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], DiscreteActionOrItem, Box[np.float32], Discrete] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], Float32Array, Box[np.uint8], Box[Any], Mode]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: Mode,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], Float32Array, Box[np.uint8], Box[Any], Mode]
    | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], Float32Array, Box[np.uint8], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: AtariIds2,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], Float32Array, Box[np.uint8], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: Mode,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], FloatArray, Box[np.uint8], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["CarRacing-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    verbose: object = ...,
) -> TypedEnv[np.ndarray[tuple[int, int, int], np.dtype[np.uint8]], FloatArray, Box[np.uint8], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: Mode,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    RenderingEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any], Mode] | Any
):
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    enable_wind: object = ...,
    gravity: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> TypedEnv[np.ndarray[tuple[int], np.dtype[np.float32]], FloatArrayOrList, Box[np.float32], Box[Any]] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: RetiredIds, max_episode_steps: int | None = None, disable_env_checker: bool | None = None, **kwargs: Any
) -> This_version_of_the_env_is_retired__use_its_newest:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: MiscasedIds, max_episode_steps: int | None = None, disable_env_checker: bool | None = None, **kwargs: Any
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: MiscasedIds2, max_episode_steps: int | None = None, disable_env_checker: bool | None = None, **kwargs: Any
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: MiscasedIds3, max_episode_steps: int | None = None, disable_env_checker: bool | None = None, **kwargs: Any
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: str | EnvSpec,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: Mode,
    **kwargs: Any,
) -> RenderingEnv[Any, Any, Any, Any, Mode] | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: str | EnvSpec,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: None = None,
    **kwargs: Any,
) -> TypedEnv | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: str | EnvSpec,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    *,
    render_mode: MisspeltRenderModes | None,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make(
    id: str | EnvSpec, max_episode_steps: int | None = None, disable_env_checker: bool | None = None, **kwargs: Any
) -> TypedEnv | Any:
    """Gymnasium's own `make`, typed by the id: `make("CartPole-v1")` takes discrete actions alone.

    The spaces are not checked for an unknown id, a plain `str`, or a keyword that may change them: use `as_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec, *args: Any, unpacked_options: object, **kwargs: Any
) -> TypedVectorEnv[Any, Any, Any, Any, Batched, Batched] | Any:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    *,
    render_mode: MisspeltRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: KnownIds,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    *,
    render_mode: GuessedRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: KnownIds2,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    *,
    render_mode: GuessedRenderModes,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str,
    **kwargs: Any,
) -> ALEs_own_vector_env_takes_no_render_mode__add_vectorization_mode_sync:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        FloatArraysOrList,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds2,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["BipedalWalker-v3", "BipedalWalkerHardcore-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    hardcore: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["MountainCarContinuous-v0", "Pendulum-v1"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    g: object = ...,
    goal_velocity: object = ...,
    max_episode_steps: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: ClassicControlIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    goal_velocity: object = ...,
    max_episode_steps: object = ...,
    sutton_barto_reward: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: MuJoCoIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    contact_cost_range: object = ...,
    contact_cost_weight: object = ...,
    contact_force_range: object = ...,
    ctrl_cost_weight: object = ...,
    default_camera_config: object = ...,
    disable_env_checker: object = ...,
    exclude_current_positions_from_observation: object = ...,
    forward_reward_weight: object = ...,
    frame_skip: object = ...,
    healthy_angle_range: object = ...,
    healthy_reward: object = ...,
    healthy_state_range: object = ...,
    healthy_z_range: object = ...,
    impact_cost_range: object = ...,
    impact_cost_weight: object = ...,
    include_cfrc_ext_in_observation: object = ...,
    include_cinert_in_observation: object = ...,
    include_cvel_in_observation: object = ...,
    include_qfrc_actuator_in_observation: object = ...,
    main_body: object = ...,
    max_episode_steps: object = ...,
    reset_noise_scale: object = ...,
    reward_control_weight: object = ...,
    reward_dist_weight: object = ...,
    reward_near_weight: object = ...,
    terminate_when_unhealthy: object = ...,
    uph_cost_weight: object = ...,
    use_contact_forces: object = ...,
    xml_file: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float64]],
        FloatArraysOrList,
        Box[np.float64],
        Box[Any],
        Box[np.float64],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: ToyTextIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    desc: object = ...,
    disable_env_checker: object = ...,
    fickle_passenger: object = ...,
    fickle_probability: object = ...,
    is_rainy: object = ...,
    is_slippery: object = ...,
    map_name: object = ...,
    max_episode_steps: object = ...,
    rainy_probability: object = ...,
    reward_schedule: object = ...,
    success_rate: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int], np.dtype[np.int64]],
        IntArrayOrList,
        Discrete,
        Discrete,
        MultiDiscrete,
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["Blackjack-v1"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    max_episode_steps: object = ...,
    natural: object = ...,
    sab: object = ...,
) -> (
    EnvsInWorkers[
        tuple[
            np.ndarray[tuple[int], np.dtype[np.int64]],
            np.ndarray[tuple[int], np.dtype[np.int64]],
            np.ndarray[tuple[int], np.dtype[np.int64]],
        ],
        IntArrayOrList,
        Tuple[Any],
        Discrete,
        Tuple[Any],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: None = None,
    autoreset_mode: object = ...,
    continuous_action_threshold: object = ...,
    disable_env_checker: object = ...,
    episodic_life: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    img_height: object = ...,
    img_width: object = ...,
    life_loss_info: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    maxpool: object = ...,
    noop_max: object = ...,
    num_threads: object = ...,
    repeat_action_probability: object = ...,
    reward_clipping: object = ...,
    stack_num: object = ...,
    thread_affinity_offset: object = ...,
    use_fire_reset: object = ...,
) -> (
    AtariEnvs[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArray,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.int32]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CartPole-v0", "CartPole-v1"],
    num_envs: int = 1,
    vectorization_mode: None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    max_episode_steps: object = ...,
    sutton_barto_reward: object = ...,
) -> (
    NativeEnvs[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArray,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float32]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        FloatArraysOrList,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds4,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["BipedalWalker-v3", "BipedalWalkerHardcore-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    hardcore: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["MountainCarContinuous-v0", "Pendulum-v1"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    g: object = ...,
    goal_velocity: object = ...,
    max_episode_steps: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["Acrobot-v1", "MountainCar-v0"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    goal_velocity: object = ...,
    max_episode_steps: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: MuJoCoIds,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    contact_cost_range: object = ...,
    contact_cost_weight: object = ...,
    contact_force_range: object = ...,
    ctrl_cost_weight: object = ...,
    default_camera_config: object = ...,
    disable_env_checker: object = ...,
    exclude_current_positions_from_observation: object = ...,
    forward_reward_weight: object = ...,
    frame_skip: object = ...,
    healthy_angle_range: object = ...,
    healthy_reward: object = ...,
    healthy_state_range: object = ...,
    healthy_z_range: object = ...,
    impact_cost_range: object = ...,
    impact_cost_weight: object = ...,
    include_cfrc_ext_in_observation: object = ...,
    include_cinert_in_observation: object = ...,
    include_cvel_in_observation: object = ...,
    include_qfrc_actuator_in_observation: object = ...,
    main_body: object = ...,
    max_episode_steps: object = ...,
    reset_noise_scale: object = ...,
    reward_control_weight: object = ...,
    reward_dist_weight: object = ...,
    reward_near_weight: object = ...,
    terminate_when_unhealthy: object = ...,
    uph_cost_weight: object = ...,
    use_contact_forces: object = ...,
    xml_file: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float64]],
        FloatArraysOrList,
        Box[np.float64],
        Box[Any],
        Box[np.float64],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: ToyTextIds,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    desc: object = ...,
    disable_env_checker: object = ...,
    fickle_passenger: object = ...,
    fickle_probability: object = ...,
    is_rainy: object = ...,
    is_slippery: object = ...,
    map_name: object = ...,
    max_episode_steps: object = ...,
    rainy_probability: object = ...,
    reward_schedule: object = ...,
    success_rate: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int], np.dtype[np.int64]],
        IntArrayOrList,
        Discrete,
        Discrete,
        MultiDiscrete,
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["Blackjack-v1"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    max_episode_steps: object = ...,
    natural: object = ...,
    sab: object = ...,
) -> (
    TypedVectorEnv[
        tuple[
            np.ndarray[tuple[int], np.dtype[np.int64]],
            np.ndarray[tuple[int], np.dtype[np.int64]],
            np.ndarray[tuple[int], np.dtype[np.int64]],
        ],
        IntArrayOrList,
        Tuple[Any],
        Discrete,
        Tuple[Any],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: Literal["sync", "async", VectorizeMode.SYNC, VectorizeMode.ASYNC] = ...,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CartPole-v0", "CartPole-v1"],
    num_envs: int = 1,
    vectorization_mode: Literal["sync", "async", VectorizeMode.SYNC, VectorizeMode.ASYNC] = ...,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    max_episode_steps: object = ...,
    sutton_barto_reward: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds2,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[False],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[False],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[False],
    render_mode: None = None,
    autoreset_mode: object = ...,
    continuous_action_threshold: object = ...,
    disable_env_checker: object = ...,
    episodic_life: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    img_height: object = ...,
    img_width: object = ...,
    life_loss_info: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    maxpool: object = ...,
    noop_max: object = ...,
    num_threads: object = ...,
    repeat_action_probability: object = ...,
    reward_clipping: object = ...,
    stack_num: object = ...,
    thread_affinity_offset: object = ...,
    use_fire_reset: object = ...,
) -> (
    AtariEnvs[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArray,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.int32]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds4,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        IntArrayOrList,
        Box[np.float32],
        Discrete,
        Box[np.float32],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: Literal["sync", "async", VectorizeMode.SYNC, VectorizeMode.ASYNC] = ...,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[False],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        IntArrayOrList,
        Box[np.uint8],
        Discrete,
        Box[np.uint8],
        MultiDiscrete,
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        Float32Array,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds2,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        Float32Array,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[True],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        FloatArraysOrList,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    continuous: Literal[True],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    EnvsInWorkers[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[True],
    render_mode: None = None,
    autoreset_mode: object = ...,
    continuous_action_threshold: object = ...,
    disable_env_checker: object = ...,
    episodic_life: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    img_height: object = ...,
    img_width: object = ...,
    life_loss_info: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    maxpool: object = ...,
    noop_max: object = ...,
    num_threads: object = ...,
    repeat_action_probability: object = ...,
    reward_clipping: object = ...,
    stack_num: object = ...,
    thread_affinity_offset: object = ...,
    use_fire_reset: object = ...,
) -> (
    AtariEnvs[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        Float32Array,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.int32]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds4,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        Float32Array,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["CarRacing-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    domain_randomize: object = ...,
    lap_complete_percent: object = ...,
    max_episode_steps: object = ...,
    verbose: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        FloatArraysOrList,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: Literal["LunarLander-v3", "LunarLanderContinuous-v3"],
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    disable_env_checker: object = ...,
    enable_wind: object = ...,
    gravity: object = ...,
    max_episode_steps: object = ...,
    turbulence_power: object = ...,
    wind_power: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int], np.dtype[np.float32]],
        FloatArraysOrList,
        Box[np.float32],
        Box[Any],
        Box[np.float32],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: AtariIds3,
    num_envs: int = 1,
    vectorization_mode: Literal["sync", "async", VectorizeMode.SYNC, VectorizeMode.ASYNC] = ...,
    vector_kwargs: dict[str, Any] | None = None,
    *,
    continuous: Literal[True],
    render_mode: str | None = None,
    continuous_action_threshold: object = ...,
    difficulty: object = ...,
    disable_env_checker: object = ...,
    frameskip: object = ...,
    full_action_space: object = ...,
    max_episode_steps: object = ...,
    max_num_frames_per_episode: object = ...,
    mode: object = ...,
    repeat_action_probability: object = ...,
) -> (
    TypedVectorEnv[
        np.ndarray[tuple[int, int, int, int], np.dtype[np.uint8]],
        Float32Array,
        Box[np.uint8],
        Box[Any],
        Box[np.uint8],
        Box[Any],
        np.ndarray[tuple[int], np.dtype[np.float64]],
    ]
    | Any
):
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: RetiredIds,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    **kwargs: Any,
) -> This_version_of_the_env_is_retired__use_its_newest:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: MiscasedIds,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    **kwargs: Any,
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: MiscasedIds2,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    **kwargs: Any,
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: MiscasedIds3,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    **kwargs: Any,
) -> This_env_id_has_the_wrong_letter_case:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec,
    num_envs: int = 1,
    *,
    vectorization_mode: Literal["async", VectorizeMode.ASYNC],
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    render_mode: None = None,
    **kwargs: Any,
) -> EnvsInWorkers[Any, Any, Any, Any, Batched, Batched] | Any:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    *,
    render_mode: None = None,
    **kwargs: Any,
) -> TypedVectorEnv[Any, Any, Any, Any, Batched, Batched] | Any:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    *,
    render_mode: MisspeltRenderModes | None,
    **kwargs: Any,
) -> This_render_mode_is_misspelt__write_human_or_rgb_array:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """

@overload
def make_vec(
    id: str | EnvSpec,
    num_envs: int = 1,
    vectorization_mode: VectorizeMode | str | None = None,
    vector_kwargs: dict[str, Any] | None = None,
    wrappers: Sequence[Callable[[Env[Any, Any]], Env[Any, Any]]] | None = None,
    **kwargs: Any,
) -> TypedVectorEnv[Any, Any, Any, Any, Batched, Batched] | Any:
    """Gymnasium's own `make_vec`, typed by the id: `make_vec("CartPole-v1", num_envs=8)`.

    The spaces are not checked for an unknown id, a plain `str`, or with `wrappers=`: use `as_vector_env` then.
    """
