#include "server/pictures/base64.hpp"
#include "server/pictures/codecs.hpp"
#include "server/pictures/pictures.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>
#include <turbojpeg.h>

#include <algorithm>

namespace chalkade::test {
namespace {

using namespace std::string_literals;

std::pair<int, int> size_of(const PreparedPicture& picture) {
    return {picture.file.width, picture.file.height};
}

std::string with_orientation(std::string jpeg, char orientation) {
    return jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
                              orientation + std::string(6, '\0'));
}

TEST(Pictures, ADrawingKeepsItsPixelsAndNothingElse) {
    const std::string drawing = png_file();
    const PreparedPicture prepared = *prepare_picture(drawing + "<script>taken at home</script>");

    EXPECT_EQ(picture_type_of(prepared.content), "png");
    EXPECT_EQ(codecs::decode(prepared.content).value().rgb, codecs::decode(drawing).value().rgb);
    EXPECT_EQ(prepared.content.find("script"), std::string::npos);
}

TEST(Pictures, ALargeOneIsScaledAndPreparingItAgainChangesNothing) {
    for (const std::string& file :
         {png_file(2048, 64), jpeg_file(2048, 64), jpeg_file(1024, 32),
          codecs::encode_png(codecs::decode(jpeg_file(1024, 32)).value()).value()}) {
        const PreparedPicture once = *prepare_picture(file);

        EXPECT_EQ(size_of(once), std::pair(1024, 32));
        EXPECT_EQ(prepare_picture(once.content)->file, once.file);
    }
}

TEST(Pictures, APhotographIsTurnedAsItsCameraWasHeld) {
    codecs::Pixels corner{{64, 32}, Bytes(std::size_t{3} * 64 * 32, 255)};
    for (std::ptrdiff_t y = 0; y < 16; ++y) {
        std::fill_n(corner.rgb.begin() + y * 3 * 64, 3 * 16, 0);
    }
    const std::string jpeg = codecs::encode_jpeg(corner).value();
    const std::array<std::string, 8> expected{"top left",     "top right",  "bottom right",
                                              "bottom left",  "top left",   "top right",
                                              "bottom right", "bottom left"};

    for (char orientation = 1; orientation <= 8; ++orientation) {
        const PreparedPicture prepared = *prepare_picture(with_orientation(jpeg, orientation));
        const Bytes rgb = codecs::decode(prepared.content).value().rgb;
        const auto dark = (std::ranges::min_element(rgb) - rgb.begin()) / 3;
        const auto [width, height] = size_of(prepared);

        EXPECT_EQ(width, orientation <= 4 ? 64 : 32);
        EXPECT_EQ((dark / width < height / 2 ? "top "s : "bottom "s) +
                      (dark % width < width / 2 ? "left" : "right"),
                  expected.at(static_cast<std::size_t>(orientation - 1)));
        EXPECT_EQ(prepared.content.find("Exif"), std::string::npos);
    }
}

TEST(Pictures, OneInAPrintersInksKeepsItsColour) {
    constexpr int side = 16;
    Bytes dark_red;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        dark_red.insert(dark_red.end(), {255, 0, 0, 128});
    }
    const std::unique_ptr<void, decltype(&tjDestroy)> packer(tjInitCompress(), &tjDestroy);
    Bytes file(2 * tjBufSize(side, side, TJSAMP_444));
    unsigned char* start = file.data();
    unsigned long size = file.size();
    ASSERT_EQ(tjCompress2(packer.get(), dark_red.data(), side, 0, side, TJPF_CMYK, &start, &size,
                          TJSAMP_444, 95, TJFLAG_NOREALLOC),
              0);
    file.resize(size);

    const PreparedPicture prepared = *prepare_picture(as_text(file));

    const Bytes rgb = codecs::decode(prepared.content).value().rgb;
    EXPECT_NEAR(rgb[0], 128, 4);
    EXPECT_NEAR(rgb[1], 0, 4);
    EXPECT_NEAR(rgb[2], 0, 4);
    EXPECT_EQ(prepared.content.find("Adobe"), std::string::npos) << "it is no longer in inks";
}

TEST(Pictures, ACamerasHarmlessQuirkIsForgivenButNotAMissingEnd) {
    const std::string plain = jpeg_file(64, 64);
    const std::size_t scan = plain.find("\xFF\xDA");
    const std::size_t last_coefficient = scan + 12;
    const std::size_t revision = plain.find("JFIF") + 5;
    const Bytes expected = codecs::decode(plain).value().rgb;

    for (const std::string& file : {std::string(plain).insert(scan, 3, '\0'),
                                    std::string(plain).insert(plain.size() - 2, 16, '\0'),
                                    std::string(plain).replace(last_coefficient, 1, 1, '\0'),
                                    std::string(plain).replace(revision, 1, 1, '\2')}) {
        EXPECT_EQ(codecs::decode(file).value().rgb, expected);
        EXPECT_TRUE(prepare_picture(file));
        EXPECT_FALSE(prepare_picture(file.substr(0, file.size() - 40)));
    }
    EXPECT_FALSE(prepare_picture(plain.substr(0, plain.size() - 40)));
}

TEST(Pictures, ASeeThroughGifBecomesWhite) {
    const std::string gif = "GIF89a\1\0\1\0\x80\0\0"s + std::string(6, '\0') +
                            "!\xF9\4\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"s;

    EXPECT_EQ(codecs::decode(prepare_picture(gif)->content).value().rgb, Bytes(3, 255));
}

TEST(Pictures, EachRefusalNamesItsCause) {
    const auto refusal = [](const std::string& file) {
        const Error error = prepare_picture(file).error();
        return error.code + ": " + error.message;
    };

    EXPECT_EQ(refusal(png_file(4097, 1)),
              "picture_too_large: A picture is larger than the limit of 4,096 pixels a side.");
    EXPECT_EQ(refusal(png_file() + std::string(5U << 20U, ' ')),
              "picture_too_large: A picture is larger than the limit of 5 MB.");
    EXPECT_TRUE(prepare_picture(png_file(4096, 1)));
    for (const std::string& file : {""s, "<svg onload='x()'/>"s, png_file().substr(0, 200),
                                    jpeg_file(64, 64).substr(0, 99)}) {
        EXPECT_TRUE(refusal(file).starts_with("bad_picture"));
    }
}

TEST(Base64, ForgivesLineBreaksAndMissingPadding) {
    EXPECT_EQ(from_base64("w5V1\r\n bg"), "Õun");
    EXPECT_EQ(to_base64("Õun"), "w5V1bg==");
    EXPECT_FALSE(from_base64("no!"));
}

} // namespace
} // namespace chalkade::test
