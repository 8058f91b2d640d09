//! Deflate with a preset dictionary, which spares each link the words that all of them share.

use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::decompress_to_vec_with_limit,
};

/// This is part of version 1 of the format. With one letter changed, no link that has been sent would open.
const DICTIONARY: &str = concat!(
    r#"{"name":null,"value":{"length":2.54,"width":1.27,"nose_height":0.0363,"balls":{"radius":0.0"#,
    r#""finish":{"cloth":"#,
    r#""pockets":{"corner_mouth":0.117,"corner_facing_deg":142.0,"corner_shelf":0.045,"side_mouth":0.13,"#,
    r#""side_facing_deg":104.0,"side_shelf":0.006},"outline":[{"from":[0.0,"to":["turn_deg":"kind":"#,
    r#""regions":[{"name":"area":{"corners":[["obstacles":[{"centre":[0."mouth":[["markings":[{"spot":["#,
    r#""value":{"cloth":{"sliding_friction":0.2,"rolling_friction":0.01,"spin_down":9.8},"#,
    r#""ball":{"restitution":0.945,"slow_friction":0.121,"fast_friction":0.002,"friction_decay":0.46,"#,
    r#""stiffness":800000000.0},"cushion":{"restitution":0.754,"restitution_loss":0.014,"friction":0.28},"#,
    r#""cue":{"mass":0.54,"restitution":0.73,"end_mass":0.0074,"miscue_limit":0.52,"must_clear":true}}},"#,
    r#""format":{"line_up":"singles","lag":false,"next_break":"alternate","handicap":null,"shot_clock":null},"#,
    r#""order":{"second_is_up":[false,false],"second_starts":[false,false],"last":null,"extended":[],"#,
    r#""after_break":false,"banked":[0,0]}"awarded":"house_rules":{"needs":["mod_versions":{"#,
    r#""choice":{"player":1,"question":{"id":"args":{"options":[{"label":{"id":"},"next":{"balls":["#,
    r#""visit":{"on_colour":true,"free_ball":true,"misses":1,"may_push_out":true},"extra":{"#,
    r#""state":{"pocket":"foot-right"}},"foot-left"}}]{"group":"solids","fouls":0,"score":0},{"group":"stripes","#,
    r#""in_hand":"kitchen","in_hand":"anywhere","in_hand_area":{"outline":[{"from":[-"stage":"break","over","lag""#,
    r#"{"id":"yellow","pos":[{"id":"green","pos":[{"id":"brown","pos":[{"id":"blue","pos":["#,
    r#"{"id":"pink","pos":[{"id":"black","pos":[{"id":"white","pos":["#,
    r#"],"radius":0.02625,"mass":0.14},{"id":"red-1","pos":["#,
    r#""NextRack"],[1,{"Choose":0}],[0,"Concede"],"safety","push-out",{"nominate":"black"},null],[0,["#,
    r#"],{"ball":{"ball":"1","pocket":0}},null],[1,[,0,0,0],"none",[-0.,0,0,0],"none",null],[0,["#,
    r#""9-ball","10-ball","14.1","snooker","three-cushion","carom""#,
    r#"{"id":,"from":0,"to":1,"terms":{"game":"8-ball","table":"9ft","physics":"realistic","#,
    r#""guide":true,"coach":true,"race":3,"breaker":0,"seed":"#,
    r#"},"names":["Player 1","Player 2"],"first":0,"moves":[[0,["#,
    r#"],"standing":{"names":["Player 1","Player 2"],"race_to":3,"seed":"#,
    r#","steps":[{"kind":"layout","position":{"balls":[{"id":"cue","pos":[-0."#,
    r#"],"radius":0.028575,"mass":0.17},{"id":"1","pos":[0."#,
    r#"],"radius":0.028575,"mass":0.17}],"down":[],"shooter":1,"breaker":0,"#,
    r#""players":[{"fouls":0,"score":0},{"fouls":0,"score":0}],"stage":"play","in_hand":null,"#,
    r#""choice":null,"winner":null,"idle_turns":0},"number":1,"opener":0,"racks_won":[0,0],"#,
    r#""tallies":[{"shots":1,"pots":0,"fouls":0,"longest_run":0},"#,
    r#"{"shots":0,"pots":0,"fouls":0,"longest_run":0}],"run":0}],"cursor":0}}"#,
);
/// In bytes, before packing.
pub const LARGEST: usize = 256 << 10;

/// The library takes no dictionary, so that is packed first and its share of the output is dropped.
pub fn pack(text: &str) -> Vec<u8> {
    let mut packer = CompressorOxide::new(create_comp_flags_from_zip_params(9, 0, 0));
    compress_to_output(&mut packer, DICTIONARY.as_bytes(), TDEFLFlush::Sync, |_| {
        true
    });
    let mut packed = Vec::new();
    compress_to_output(&mut packer, text.as_bytes(), TDEFLFlush::Finish, |bytes| {
        packed.extend(bytes);
        true
    });
    packed
}

/// The dictionary is put in front, as one of Deflate's stored blocks.
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let length = DICTIONARY.len() as u16;
    let stream = [
        &[0][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        DICTIONARY.as_bytes(),
        packed,
    ];
    let limit = DICTIONARY.len() + LARGEST;
    let mut text = decompress_to_vec_with_limit(&stream.concat(), limit).ok()?;
    Some(text.split_off(DICTIONARY.len()))
}
