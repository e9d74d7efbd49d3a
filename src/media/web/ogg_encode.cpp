#include <loam/media/sound.hpp>

namespace loam {

Result<Bytes> encode_ogg(const Sound& /*sound*/, float /*quality*/) {
    return fail("Ogg Vorbis cannot be written in a browser; write a WAV");
}

}  // namespace loam
