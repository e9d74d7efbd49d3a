#include "sound_formats.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>

namespace loam {
namespace {

class Encoder {
public:
    Encoder() {
        vorbis_info_init(&info_);
        vorbis_comment_init(&comment_);
        // The usual random serial number would make every run's file differ.
        ogg_stream_init(&stream_, /*serialno=*/1);
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&analysis_);
        vorbis_comment_clear(&comment_);
        vorbis_info_clear(&info_);
    }

    [[nodiscard]] bool start(int rate, int channels, float quality) {
        if (vorbis_encode_init_vbr(&info_, channels, rate, quality) != 0) return false;
        vorbis_analysis_init(&analysis_, &info_);
        vorbis_block_init(&analysis_, &block_);
        ogg_packet identity{};
        ogg_packet comments{};
        ogg_packet codebooks{};
        vorbis_analysis_headerout(&analysis_, &comment_, &identity, &comments, &codebooks);
        for (ogg_packet* header : {&identity, &comments, &codebooks})
            ogg_stream_packetin(&stream_, header);
        // Audio must begin on a page of its own.
        take_pages(ogg_stream_flush);
        return true;
    }

    /// No samples mark the end.
    void add(std::span<const float> samples) {
        const int frames = static_cast<int>(samples.size()) / info_.channels;
        float** const planes = vorbis_analysis_buffer(&analysis_, frames);
        for (std::size_t index = 0; index < samples.size(); ++index)
            planes[index % info_.channels][index / info_.channels] =
                detail::sanitize_sample(samples[index]);
        vorbis_analysis_wrote(&analysis_, frames);

        while (vorbis_analysis_blockout(&analysis_, &block_) == 1) {
            vorbis_analysis(&block_, nullptr);
            vorbis_bitrate_addblock(&block_);
            for (ogg_packet packet{}; vorbis_bitrate_flushpacket(&analysis_, &packet) == 1;)
                ogg_stream_packetin(&stream_, &packet);
        }
        take_pages(ogg_stream_pageout);
    }

    [[nodiscard]] Bytes finish() && {
        add({});
        return std::move(file_);
    }

private:
    void take_pages(int (*next_page)(ogg_stream_state*, ogg_page*)) {
        for (ogg_page page{}; next_page(&stream_, &page) != 0;) {
            for (const auto part : {std::as_bytes(std::span(page.header, page.header_len)),
                                    std::as_bytes(std::span(page.body, page.body_len))})
                file_.insert(file_.end(), part.begin(), part.end());
        }
    }

    vorbis_info info_{};
    vorbis_comment comment_{};
    vorbis_dsp_state analysis_{};
    vorbis_block block_{};
    ogg_stream_state stream_{};
    Bytes file_;
};

}  // namespace

Result<Bytes> encode_ogg(const Sound& sound, float quality) {
    Encoder encoder;
    if (!encoder.start(sound.rate, sound.channels, quality))
        return fail("cannot encode {} channels at {} Hz and quality {} as Ogg Vorbis",
                    sound.channels, sound.rate, quality);
    const std::size_t piece = std::size_t{1024} * sound.channels;
    const std::span<const float> samples = sound.samples();
    for (std::size_t start = 0; start < samples.size(); start += piece)
        encoder.add(samples.subspan(start, std::min(piece, samples.size() - start)));
    return std::move(encoder).finish();
}

}  // namespace loam
