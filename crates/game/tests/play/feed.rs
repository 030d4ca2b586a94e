use serde_json::{Value, json};
use thoi_game::testing::{PASSWORD, TestWorld};
use thoi_game::{Event, StaffRole};
use thoi_ports::{Client, Frame, SessionEvent, SessionId, Transport};

const PIT: &str = "
# rooms/1.yaml
name: Pit
area: Quarry
exits: {north: 2}
objects: [rock, deck]
mobs: [rat, rat]
# rooms/2.yaml
name: Rim
# objects/rock.yaml
name: rock
gather: {skill: mining, xp: 17.5, success: {base: 1}, drops: [{item: ore, depletes: true}]}
# objects/deck.yaml
name: deck
terminal: {game: code_breaker, win_xp: 1}
# mobs/rat.yaml
name: rat
hitpoints: 40
# items/ore.yaml
name: ore
";

fn web() -> Client {
    Client::new(Transport::WebSocket, [127, 0, 0, 1].into())
}

struct Data(Vec<(&'static str, Value)>);

impl Data {
    fn of(world: &mut TestWorld, session: SessionId) -> Self {
        let data = world.frames(session).into_iter().filter_map(|frame| match frame {
            Frame::Data { name, json } => Some((name, serde_json::from_str(&json).unwrap())),
            _ => None,
        });
        Self(data.collect())
    }

    #[track_caller]
    fn last(&self, name: &str) -> &Value {
        &self.0.iter().rfind(|(each, _)| *each == name).unwrap_or_else(|| panic!("no {name} in {:?}", self.0)).1
    }
}

fn ask(world: &mut TestWorld, session: SessionId, name: &str, body: Value) -> Data {
    world.handle(Event::Session(session, SessionEvent::Data { name: name.into(), body }));
    Data::of(world, session)
}

#[test]
fn everything_is_sent_at_login_and_then_only_what_changes() {
    let mut world = TestWorld::new(PIT);
    let ada = world.join_with("Ada", web());
    let data = Data::of(&mut world, ada);
    assert_eq!(data.last("Char.Vitals"), &json!({"hp": 10, "maxhp": 10, "energy": 1, "maxenergy": 1, "enemypct": 0}));
    assert_eq!(data.last("Char.Status"), &json!({"name": "Ada", "level": 3, "credits": 0}));
    assert_eq!(data.last("Char.Skills").as_object().unwrap().len(), 23);
    assert_eq!(data.last("Room.Info")["exits"], json!({"n": 2}));
    assert_eq!(data.last("Room.Map")["links"], json!([{"from": 1, "to": 2, "state": "oneway"}]));
    assert_eq!(data.last("Room.Things")["mobs"][0]["commands"], json!(["attack rat", "look rat"]));
    assert_eq!(data.last("Room.Things")["mobs"][0]["quantity"], 2);
    assert!(Data::of(world.send(ada, "look").ticks(5), ada).0.is_empty());

    let data = Data::of(world.send(ada, "mine rock").ticks(8), ada);
    assert_eq!(data.last("Char.Skills"), &json!({"mining": {"level": 1, "xp": 17.5}}));
    assert_eq!(data.last("Char.Items.Add")["item"]["name"], "ore");
    let data = Data::of(world.send(ada, "drop ore").tick(), ada);
    assert_eq!(
        (&data.last("Char.Items.Remove")["location"], &data.last("Char.Items.Add")["location"]),
        (&json!("inv"), &json!("room"))
    );
    assert_eq!(
        ask(&mut world, ada, "char.items.inv", Value::Null).last("Char.Items.List"),
        &json!({"location": "inv", "slots": 28, "items": []})
    );
}

#[test]
fn a_browser_gets_unwrapped_rooms_and_no_tiny_map_unless_it_asks() {
    let prose = "Spoil heaps rise on every side. ".repeat(5);
    let mut world = TestWorld::new(&format!("# rooms/1.yaml\nname: Pit\ndescription: {prose}"));
    let ada = world.join_with("Ada", web());
    let seen = world.run(ada, "look");
    assert!(seen.contains(prose.trim()) && !seen.contains('@'), "{seen}");
    world.run(ada, "toggle tinymap");
    assert!(world.run(ada, "look").contains('@'));
}

#[test]
fn hacks_fights_and_chat_have_their_messages() {
    let mut world = TestWorld::new(PIT);
    let ada = world.join_with("Ada", web());
    assert_eq!(Data::of(world.send(ada, "jack").tick(), ada).last("Hack.View")["game"], "code_breaker");
    assert_eq!(Data::of(world.send(ada, "jack out"), ada).last("Hack.View"), &Value::Null);
    assert_eq!(Data::of(world.send(ada, "attack rat").tick(), ada).last("Char.Target")["maxhp"], 40);
    let said = json!({"channel": "chat", "talker": "Ada", "text": "[chat] Ada: hi"});
    assert_eq!(Data::of(world.send(ada, "chat hi"), ada).last("Comm.Channel.Text"), &said);
}

#[test]
fn a_client_can_log_in_with_its_saved_credentials() {
    let mut world = TestWorld::new(PIT);
    world.join("Ada");
    let session = world.connect(Client { wants_data: true, ..TestWorld::client() });
    for (password, success) in [("wrong one", false), (PASSWORD, true)] {
        let data = ask(&mut world, session, "Char.Login.Credentials", json!({"account": "ada", "password": password}));
        assert_eq!(data.last("Char.Login.Result")["success"], success);
    }
    assert_eq!(world.room(session), 1);
}

#[test]
fn a_token_resumes_once_and_not_after_quitting_a_ban_or_half_an_hour() {
    type Ending = fn(&mut TestWorld, SessionId);
    let endings: [(bool, Ending); 5] = [
        (true, |world, ada| world.drop_link(ada)),
        (true, |_, _| {}),
        (false, |world, ada| _ = world.run(ada, "quit")),
        (false, |world, ada| {
            world.drop_link(ada);
            world.ticks(3000);
        }),
        (false, |world, ada| {
            world.drop_link(ada);
            let moderator = world.join_as("Mod", StaffRole::Moderator);
            world.run(moderator, "ban ada");
        }),
    ];
    for (resumes, ending) in endings {
        let mut world = TestWorld::new(PIT);
        let ada = world.join_with("Ada", web());
        let token = Data::of(&mut world, ada).last("Session.Token").clone();
        ending(&mut world, ada);
        world.ticks(200);
        for expected in [resumes, false] {
            let session = world.connect(web());
            assert_eq!(
                ask(&mut world, session, "Session.Resume", token.clone()).last("Char.Login.Result")["success"],
                expected
            );
        }
    }
}
