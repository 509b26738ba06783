#include "server/exports/exports.hpp"
#include "server/exports/sheet_writer.hpp"

namespace chalkade::exports {
namespace {

SheetTable in_english() {
    return {"Questions",
            {"Write a question in each row, in place of the examples. To add a picture, put it "
             "over a cell of its row."},
            {{"Question", 46},
             {"Correct answer"},
             {"Correct answer 2"},
             {"Wrong answer 1"},
             {"Wrong answer 2"},
             {"Wrong answer 3"},
             {"Explanation", 46},
             {"Skill"}},
            {{"Which animal sleeps through the winter?", "hedgehog", "", "hare", "elk", "fox",
              "One right answer and some wrong ones: pupils pick one.", "Animals"},
             {"Which of these are even?", "4", "10", "7", "15", "",
              "Two right answers: pupils must pick both.", "Even and odd"},
             {"The Sun is a star.", "true", "", "", "", "",
              "Write true or false, and no wrong answers.", "Space"},
             {"What colour is an elephant?", "grey | gray", "", "", "", "",
              "No wrong answers: pupils type it. Put | between those that you accept.", "Animals"},
             {"What is half of 3?", "1.5", "", "", "", "",
              "A number: 1.5, 1,5 and 3/2 are all accepted.", "Halving"}}};
}

SheetTable in_estonian() {
    return {"Küsimused",
            {"Kirjuta näidete asemele igale reale üks küsimus. Pildi lisamiseks aseta see selle "
             "rea lahtri peale."},
            {{"Küsimus", 46},
             {"Õige vastus"},
             {"Õige vastus 2"},
             {"Vale vastus 1"},
             {"Vale vastus 2"},
             {"Vale vastus 3"},
             {"Selgitus", 46},
             {"Oskus"}},
            {{"Kes magab talveund?", "siil", "", "jänes", "põder", "rebane",
              "Üks õige ja mõni vale vastus: õpilane valib ühe.", "Loomad"},
             {"Millised neist on paarisarvud?", "4", "10", "7", "15", "",
              "Kaks õiget vastust: valida tuleb mõlemad.", "Paaris ja paaritu"},
             {"Päike on täht.", "tõene", "", "", "", "",
              "Kirjuta tõene või väär ja jäta valed vastused tühjaks.", "Kosmos"},
             {"Mis on Eesti rahvuslind?", "suitsupääsuke | pääsuke", "", "", "", "",
              "Valesid vastuseid pole: õpilane kirjutab ise. Sobivate vastuste vahele pane |.",
              "Loomad"},
             {"Kui palju on pool kolmest?", "1,5", "", "", "", "",
              "Arv: sobivad nii 1,5, 1.5 kui ka 3/2.", "Poolitamine"}}};
}

} // namespace

Result<std::string> template_file(std::string_view language) {
    return write_workbook(language == "et" ? in_estonian() : in_english());
}

} // namespace chalkade::exports
