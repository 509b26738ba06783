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

/** The commas and the dashes both divide every line in two. */
export const cards = `cat,kitten - kass
dog,puppy - koer
horse,foal - hobune
cow,calf - lehm
`;

export const scriptQuestion = "What does <script>alert(1)</script> do?";

/** No column has a name that we know, the first is no part of a question, and row 4 lacks a key. */
export const ownTable = `Week;What I ask;Trap;Other trap;Should say
1;Which river runs through Tartu?;Narva;Pirita;Emajõgi
1;Which is Estonia's largest island?;Hiiumaa;Muhu;Saaremaa
2;Which is the deepest lake?;Peipsi;Võrtsjärv;
2;What is the capital of Latvia?;Vilnius;Tallinn;Riga
`;
