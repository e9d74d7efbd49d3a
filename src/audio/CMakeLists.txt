loam_add_module(audio
  SOURCES
    audio.cpp
    limiter.cpp
    listener.cpp
    loaders.cpp
    mixer.cpp
    music_feed.cpp
    voice_slot.cpp
  USES assets sim)
