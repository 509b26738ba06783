export const markupQuestion = "Is <img src=x onerror=alert(1)> a tag?";

/** Five questions, one of each kind, and on line 13 an essay, which can't be played. */
export const lesson = `$CATEGORY: Animals

Which animal is a mammal? {~Frog =Whale ~Shark ~Penguin}

Which of these can fly? {~%50%Bat ~%50%Bee ~%-100%Ostrich}

$CATEGORY: Numbers and words

How many legs has a spider? {#8}

A baby cat is called a {=kitten}.

Describe your favourite animal. {}

[plain]${markupQuestion.replaceAll("=", "\\=")} {T}
`;

export const onlyAnEssay = "Describe your summer. {}\n";

export const table = `Question,Correct answer,Wrong answer 1,Wrong answer 2
Mis on Eesti pealinn?,Tallinn,Tartu,Pärnu
Mitu jalga on sipelgal?,6,4,8
`;
