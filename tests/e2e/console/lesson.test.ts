import { test } from "node:test";

import { createAccount, signOutAndIn } from "./account";
import { manageBanks } from "./banks";
import { playOwnLevel } from "./bloom";
import { raceInTheHotel } from "./hotel";
import { teach } from "./lesson";
import { playInSquads } from "./pizza";
import { playBuiltInPack, playOwnBank } from "./rooms";

test("a teacher's first lesson, with bots as the class", (context) =>
  teach(context, [
    createAccount,
    manageBanks,
    playOwnBank,
    playBuiltInPack,
    playOwnLevel,
    playInSquads,
    raceInTheHotel,
    signOutAndIn,
  ]));
