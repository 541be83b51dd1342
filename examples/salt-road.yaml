# yaml-language-server: $schema=../schemas/notebook.schema.json
game: road
name: { en: The Salt Road, fr: La Route du sel }
book: freeway
start: 1

items:
  revolver:
    name: { en: Heavy revolver, fr: Gros revolver }
    in: shooting
    damage: 1d6+2
  token:
    name: { en: Toll token, fr: Jeton de péage }
  radio:
    name: { en: Odile’s radio, fr: Radio d’Odile }

paragraphs:
  1:
    text:
      en: Cinder Quay has three days of water left, and the only filter that fits its still is strapped to your back seat. You leave seven med-kits with the clinic that found it for you. “The Tollkeeper holds the coast,” the nurse says. “Whatever you meet before her, meet her with rockets.”
      fr: Il reste trois jours d’eau à Port-Cendre, et le seul filtre qui convienne à son alambic est sanglé sur votre banquette. Vous laissez sept médicaments au dispensaire qui l’a déniché. « La Péagère tient la côte, dit l’infirmier. Quoi que vous croisiez avant elle, gardez-lui des roquettes. »
    change: { medkit: -7 }
    to:
      - to: 2
        text: { en: Take the old motorway, fr: Prendre l’ancienne autoroute }
      - to: 3
        text: { en: Cut across the salt flats, fr: Couper par les salines }
  2:
    text:
      en: A buggy drops off an embankment and settles in your mirror. Something brass swings from its aerial. After two rounds you may run for the slip road, and take a parting burst.
      fr: Un buggy dévale un talus et s’installe dans votre rétroviseur. Un bout de laiton danse à son antenne. Après deux assauts, vous pourrez filer par la bretelle, au prix d’une dernière rafale.
    fight:
      kind: vehicle
      foes:
        - { name: { en: Buggy, fr: Buggy }, skill: 8, points: 12 }
      escape: { after: 2, damage: 1d6 }
      escaped: 5
    to: 4
  3:
    text:
      en: The flats are white to the horizon, and ring like a plate under your wheels. Here and there the ring turns dull. Test your Luck.
      fr: Les salines sont blanches jusqu’à l’horizon et sonnent sous vos roues comme une assiette. Par endroits, le son devient mat. Tentez votre Chance.
    test: { of: luck, pass: 10, fail: 11 }
  4:
    text:
      en: The driver limps off into the thistles without looking back. You unhook the brass from his aerial. It is a token, stamped with a raised barrier.
      fr: "Le conducteur s’enfuit en boitant dans les chardons. Vous décrochez le laiton de son antenne : c’est un jeton, frappé d’une barrière levée."
    find: token
    to: 5
  5:
    text:
      en: A service station, its roof sagging. Smoke rises from a stovepipe. Through the window you see a gun belt on a nail, and under it a very large man, asleep.
      fr: Une station-service au toit affaissé. Un tuyau de poêle fume. Par la vitre, vous voyez un ceinturon pendu à un clou et, dessous, un homme énorme qui dort.
    to:
      - to: 6
        text: { en: Go in for the gun, fr: Entrer prendre l’arme }
      - to: 9
        text: { en: Let him sleep, fr: Le laisser dormir }
  6:
    text:
      en: He was not asleep. “Everyone comes for the gun,” he sighs, rolling up his sleeves. “Put me on the floor and it’s yours.”
      fr: Il ne dormait pas. « Tout le monde vient pour le revolver, soupire-t-il en retroussant ses manches. Mets-moi par terre, et il est à toi. »
    fight:
      kind: hand
      foes:
        - { name: { en: Pump attendant, fr: Pompiste }, skill: 9, points: 14 }
      knockedOut: 7
    to: 8
  7:
    text:
      en: You wake in your own seat, a wet rag on your forehead. One launch tube is empty. A note under the wiper reads “For the lesson.”
      fr: "Vous revenez à vous sur votre siège, un chiffon mouillé sur le front. Un de vos tubes est vide. Sous l’essuie-glace, un mot : « Pour la leçon. »"
    change: { rockets: -1 }
    to: 9
  8:
    text:
      en: He laughs until he coughs, and hands you the revolver from the floor. It weighs as much as a jack, and adds 2 to every shot that hits.
      fr: Il rit à s’en étouffer et vous tend le revolver sans se relever. L’arme pèse autant qu’un cric, et ajoute 2 à chaque balle qui porte.
    find: revolver
    to: 9
  9:
    text:
      en: The hills close the plain. One road climbs to the ridge, where sunlight winks on chrome. The other enters an army tunnel, whose doors were forced from the inside.
      fr: Les collines ferment la plaine. Une route monte à la crête, où le soleil cligne sur des chromes. L’autre entre dans un tunnel militaire, dont les portes ont été forcées de l’intérieur.
    to:
      - to: 18
        text: { en: Climb to the ridge, fr: Monter à la crête }
      - to: 17
        text: { en: Enter the tunnel, fr: Entrer dans le tunnel }
  10:
    text:
      en: At noon you make out a water tower, from which someone is flashing a mirror. Beyond it lies the Looking Glass, a lake with a skin of salt. Crossing it would spare you the hills. No tracks come back from it.
      fr: À midi paraît un château d’eau, d’où quelqu’un fait des signaux. Au-delà s’étend le Miroir, un lac sous une peau de sel. Le traverser vous épargnerait les collines. Aucune trace n’en revient.
    to:
      - to: 13
        text: { en: Answer the signal, fr: Répondre aux signaux }
      - to: 14
        text: { en: Cross the lake, fr: Traverser le lac }
      - to: 9
        text: { en: Make for the hills, fr: Gagner les collines }
  11:
    text:
      en: The crust gives way, and the car slams down on its belly. Only a very light foot will get it out. Test your SKILL.
      fr: La croûte cède et la voiture tombe sur le ventre. Il faudra le pied très léger pour l’en sortir. Testez votre HABILETÉ.
    change: { armour: -1d6 }
    test: { of: skill, pass: 10, fail: 12 }
  12:
    text:
      en: The wheels dig their own graves. You spend two hours under the sun with a hubcap for a shovel.
      fr: Les roues creusent leur propre tombe. Vous passez deux heures en plein soleil, avec un enjoliveur pour pelle.
    change: { stamina: -1d6 }
    to: 10
  13:
    text:
      en: Two scavengers are stripping a tow truck while its owner curses them from the top of the tower. The ladder cage is narrow cover, so they come at you one at a time.
      fr: "Deux pillards désossent une dépanneuse, dont la propriétaire les maudit du haut du château d’eau. Vous vous glissez entre les piliers : ils devront venir l’un après l’autre."
    fight:
      kind: shooting
      foes:
        - { name: { en: Tall scavenger, fr: Grand pillard }, skill: 8, points: 8 }
        - { name: { en: Old scavenger, fr: Vieux pillard }, skill: 7, points: 8 }
      inTurn: true
    to: 16
  14:
    text:
      en: You open your door, undo your belt, and drive out on to the sky’s reflection. Roll one die.
      fr: Vous ouvrez la portière, défaites votre ceinture et roulez sur le reflet du ciel. Lancez un dé.
    roll: { dice: 1d6, 1-2: 15, 3-6: 22 }
  15:
    text:
      en: There is no crack, only a sigh. The brine is warm, and much deeper than you thought. By evening the salt has closed again.
      fr: Pas un craquement, juste un soupir. La saumure est tiède, et bien plus profonde que vous ne pensiez. Le soir, le sel s’est refermé.
    end: lose
  16:
    text:
      en: Her name is Odile, and she hates owing anything. She welds a plate over your radiator and throws a radio on your seat. “I’ll be on the coast tomorrow. One call. Don’t waste it on a chat.”
      fr: Elle s’appelle Odile et déteste les dettes. Elle soude une tôle sur votre radiateur et jette une radio sur votre siège. « Demain, je serai sur la côte. Un seul appel. Pas pour bavarder. »
    change: { armour: +4 }
    find: radio
    to: 9
  17:
    text:
      en: Under the hill the tunnel splits, and splits again. Someone has carefully painted out every sign. Roll one die.
      fr: Sous la colline, le tunnel se divise, puis se divise encore. Quelqu’un a soigneusement repeint tous les panneaux. Lancez un dé.
    roll: { dice: 1d6, 1-3: 19, 4-6: 20 }
  18:
    text:
      en: The chrome belongs to two motorcycles. They let you reach the hairpins, then close in from both sides.
      fr: Les chromes sont ceux de deux motos. Elles vous laissent atteindre les lacets, puis se rabattent des deux côtés.
    fight:
      kind: vehicle
      foes:
        - { name: { en: Red bike, fr: Moto rouge }, skill: 7, points: 7 }
        - { name: { en: Black bike, fr: Moto noire }, skill: 7, points: 7 }
    to: 22
  19:
    text:
      en: The gallery narrows until it peels your doors. You reverse for a long time, and come out at a fork where the tyre marks are your own.
      fr: La galerie se resserre jusqu’à vous peler les portières. Après une longue marche arrière, vous retrouvez un carrefour où les traces de pneus sont les vôtres.
    change: { armour: -3 }
    to:
      - to: 17
        text: { en: Try another gallery, fr: Essayer une autre galerie }
      - to: 9
        text: { en: Go back to daylight, fr: Regagner le jour }
  20:
    text:
      en: A gate bars the way, and you get out to lift it. “Password,” says a voice that has not spoken for years. It does not wait for the answer.
      fr: Une grille barre le passage, et vous descendez la lever. « Le mot de passe », dit une voix qui n’a pas servi depuis des années. Elle n’attend pas la réponse.
    fight:
      kind: shooting
      foes:
        - { name: { en: Last sentry, fr: Dernière sentinelle }, skill: 9, points: 12 }
    to: 21
  21:
    text:
      en: He was guarding four hundred crates, all empty but one. You load the rocket, close his eyes, and follow the draught to the far side of the hills.
      fr: Il gardait quatre cents caisses, toutes vides sauf une. Vous chargez la roquette, lui fermez les yeux et suivez le courant d’air jusqu’à l’autre versant.
    change: { rockets: +1 }
    to: 22
  22:
    text:
      en: Night finds you at Three Pumps, where nobody may shoot without an appointment. The smith takes her pay in medicine. In the yard, a dandy stakes a toll token against a rocket. There is time for only one of them.
      fr: La nuit vous trouve aux Trois-Pompes, où l’on ne tire que sur rendez-vous. La forgeronne se fait payer en médicaments. Dans la cour, un dandy mise un jeton de péage contre une roquette. Vous n’avez le temps que pour l’un des deux.
    to:
      - to: 23
        text: { en: Pay two med-kits for repairs, fr: Payer deux médicaments pour réparer }
        needs: { medkit: 2 }
      - to: 24
        text: { en: Take the bet, fr: Tenir le pari }
        needs: rockets
        without: token
      - to: 43
        text: { en: Sleep, fr: Dormir }
  23:
    text:
      en: She works until dawn with the doors of a bank vault, and gives the first dose to a child asleep behind the forge.
      fr: Elle travaille jusqu’à l’aube avec la porte d’un coffre de banque, et donne la première dose à un enfant couché derrière la forge.
    change: { medkit: -2, armour: +12 }
    to: 27
  24:
    text:
      en: Twenty paces, between two rows of headlamps. The first to bleed has lost.
      fr: Vingt pas, entre deux rangées de phares. Le premier qui saigne a perdu.
    fight:
      kind: shooting
      foes:
        - { name: { en: Dandy, fr: Dandy }, skill: 9, points: 12 }
      firstBlood: true
      knockedOut: 26
    to: 25
  25:
    text:
      en: He looks at the hole in his sleeve with real grief, and pays.
      fr: Il contemple le trou de sa manche avec un vrai chagrin, et paie.
    find: token
    to: 27
  26:
    text:
      en: He bows, lends you a clean handkerchief, and has your rocket carried to his room.
      fr: Il s’incline, vous prête un mouchoir propre et fait monter votre roquette dans sa chambre.
    change: { rockets: -1 }
    to: 27
  27:
    text:
      en: Morning, and the river. Two armoured vans wait nose to nose on the only bridge. Downstream, a line of stakes marks what used to be a ford.
      fr: Le matin, et le fleuve. Deux fourgons blindés attendent nez à nez sur le seul pont. En aval, une file de piquets marque ce qui fut un gué.
    to:
      - to: 28
        text: { en: Show a token, fr: Présenter un jeton }
        needs: token
      - to: 29
        text: { en: Force the bridge, fr: Forcer le pont }
      - to: 30
        text: { en: Try the ford, fr: Tenter le gué }
  28:
    text:
      en: The guard bites the token and waves you through. Then he sees what is on your back seat, and runs for his telephone.
      fr: Le garde mord le jeton et vous fait signe de passer. Puis il voit ce que porte votre banquette, et court à son téléphone.
    lose: token
    to: 33
  29:
    text:
      en: You take the barrier at full speed. The bridge is too narrow for both vans to turn at once.
      fr: Vous prenez la barrière à pleine vitesse. Le pont est trop étroit pour que les deux fourgons manœuvrent ensemble.
    fight:
      kind: vehicle
      foes:
        - { name: { en: First van, fr: Premier fourgon }, skill: 8, points: 12 }
        - { name: { en: Second van, fr: Second fourgon }, skill: 9, points: 12 }
      inTurn: true
    to: 33
  30:
    text:
      en: Brown water climbs the doors, and the steering goes light. Test your SKILL.
      fr: L’eau brune monte aux portières, et la direction devient molle. Testez votre HABILETÉ.
    test: { of: skill, pass: 31, fail: 32 }
  31:
    text:
      en: You hold her from stake to stake, and leave only some of the floor on the rocks.
      fr: Vous tenez le cap de piquet en piquet, et ne laissez aux rochers qu’une partie du plancher.
    change: { armour: -1d6 }
    to: 33
  32:
    text:
      en: The current takes the car and rolls it against the stones. There is one gravel bank before the weir. Test your Luck.
      fr: Le courant emporte la voiture et la roule contre les pierres. Il n’y a qu’un banc de gravier avant le barrage. Tentez votre Chance.
    change: { armour: -2d6 }
    test: { of: luck, pass: 33, fail: 34 }
  33:
    text:
      en: You can smell the sea when the siren starts. The Tollkeeper’s interceptor is low, grey, and faster than you.
      fr: Vous sentez déjà la mer quand la sirène se déclenche. L’intercepteur de la Péagère est bas, gris, et plus rapide que vous.
    to:
      - to: 35
        text: { en: Call Odile, fr: Appeler Odile }
        needs: radio
      - to: 37
        text: { en: Pour oil on the bend, fr: Verser de l’huile dans le virage }
        needs: oil
      - to: 36
        text: { en: Turn and fight, fr: Faire face }
  34:
    text:
      en: The gravel bank slides past, an arm’s length away. The filter will reach the sea before you do.
      fr: Le banc de gravier défile à une longueur de bras. Le filtre atteindra la mer avant vous.
    end: lose
  35:
    text:
      en: “About time,” the radio crackles. The tow truck bursts out of the dunes with a harpoon gun on its crane.
      fr: « Pas trop tôt », grésille la radio. La dépanneuse jaillit des dunes, un canon à harpon sur sa grue.
    lose: radio
    fight:
      kind: vehicle
      foes:
        - { name: { en: Interceptor, fr: Intercepteur }, skill: 10, points: 16 }
      ally: { name: Odile, skill: 10 }
    to: 38
  36:
    text:
      en: He draws level and takes the time to salute you. Then his guns swing round.
      fr: Il se porte à votre hauteur et prend le temps de vous saluer. Puis ses mitrailleuses pivotent.
    fight:
      kind: vehicle
      foes:
        - { name: { en: Interceptor, fr: Intercepteur }, skill: 10, points: 16 }
    to: 38
  37:
    text:
      en: You let him close, bullets drumming on the boot, and pull the lever just before the cliff. Test your Luck.
      fr: Vous le laissez approcher, le coffre criblé de balles, et tirez le levier juste avant la falaise. Tentez votre Chance.
    change: { armour: -1d6 }
    test: { of: luck, pass: 38, fail: 36 }
  38:
    text:
      en: The siren has stopped. Ahead, Cinder Quay lies at the end of its causeway, and across the causeway stands a snowplough the size of a house, between two escorts. “Leave the filter,” says the loudspeaker, “and you may keep the rest.”
      fr: La sirène s’est tue. Port-Cendre est là, au bout de sa digue, et en travers de la digue attend un chasse-neige grand comme une maison, entre deux escortes. « Laissez le filtre, dit le haut-parleur, et vous garderez le reste. »
    to:
      - to: 39
        text: { en: Charge, fr: Foncer }
      - to: 40
        text: { en: Hand over the filter, fr: Livrer le filtre }
  39:
    text:
      en: The blade comes down in a shower of sparks. Behind it, on the town wall, a great many people are watching.
      fr: La lame s’abaisse dans une gerbe d’étincelles. Derrière elle, sur le mur de la ville, beaucoup de gens regardent.
    fight:
      kind: vehicle
      foes:
        - { name: { en: Snowplough, fr: Chasse-neige }, skill: 12, points: 30 }
        - { name: { en: Left escort, fr: Escorte de gauche }, skill: 9, points: 14 }
        - { name: { en: Right escort, fr: Escorte de droite }, skill: 9, points: 14 }
    to: 41
  40:
    text:
      en: She keeps her word. From that summer on, Cinder Quay buys its water by the cup, and you take other roads.
      fr: Elle tient parole. Dès cet été-là, Port-Cendre achète son eau au gobelet, et vous prenez d’autres routes.
    end: lose
  41:
    text:
      en: The wreck blocks the causeway, so you go on foot with the filter on your shoulder. A small grey woman climbs out of the smoke and checks her rifle. “Nobody passes for nothing.”
      fr: L’épave barre la digue, et vous continuez à pied, le filtre sur l’épaule. Une petite femme grise sort de la fumée et vérifie son fusil. « Personne ne passe pour rien. »
    fight:
      kind: shooting
      foes:
        - { name: { en: The Tollkeeper, fr: La Péagère }, skill: 10, points: 16 }
    to: 42
  42:
    text:
      en: The still coughs all night. At dawn a thread of water falls into a tin cup, and the whole town falls silent to listen. They let you drink first.
      fr: L’alambic tousse toute la nuit. À l’aube, un filet d’eau tombe dans un quart en fer, et toute la ville se tait pour l’écouter. On vous laisse boire en premier.
    end: win
  43:
    text:
      en: You sleep across the back seat, one arm round the filter, and dream of rain.
      fr: Vous dormez en travers de la banquette, un bras autour du filtre, et rêvez de pluie.
    change: { stamina: +6 }
    to: 27
